import type { View } from '@src/rulesets/fleet/model/view'
import { sumOf } from '@src/tabletop/tally'
import { counted, listed, present } from '../../parts/wording'
import { type FleetReport, hitsOn } from './reports'

type Data<Kind> = Extract<FleetReport, { kind: Kind }>['data']

/** The gist of the news, the gravest first. */
export function headlinesOf({ own }: View, news: readonly FleetReport[]): string[] {
  const all = <Kind extends FleetReport['kind']>(kind: Kind): Data<Kind>[] =>
    news.filter((report) => report.kind === kind).map(({ data }) => data as Data<Kind>)
  const named = (names: readonly string[], tell: (list: string) => string): string | false =>
    names.length > 0 && tell(listed([...new Set(names)]))

  const [strikes, raids, battles, away] = [
    all('strike-result'),
    all('air-raid'),
    all('surface-battle'),
    all('strike-away'),
  ]
  const claims = [...strikes, ...battles, ...all('submarine-report')].flatMap(({ ships }) => ships)
  const scored = sumOf(strikes, ({ ships, base }) => hitsOn(ships) + (base?.runwayHits ?? 0))
  const harmed = [...all('ship-hit'), ...all('damage-control')].map(({ ship }) => ship)
  const lost = harmed.filter((ship) => own.ships.some(({ name, fate }) => name === ship && fate === 'sunk'))
  const out = all('carrier-out').flatMap(({ ship }) => (lost.includes(ship) ? [] : ship))
  const hurt = all('ship-hit').flatMap(({ ship }) => ([...lost, ...out].includes(ship) ? [] : ship))
  const sunk = claims.flatMap(({ name, damage }) => (damage === 'sunk' ? name : []))
  const found = all('contact').flatMap(({ news: what, contact }) => (what === 'new' ? contact.id : []))
  return present(
    named(lost, (ships) => `We have lost ${ships}`),
    named(out, (ships) => `${ships} out of action`),
    named(hurt, (ships) => `${ships} hit`),
    named(sunk, (ships) => `${ships} claimed sunk`),
    raids.length > 0 &&
      `${counted(raids.length, 'enemy raid')}: ${counted(
        sumOf(raids, ({ hits }) => hits),
        'hit',
      )} taken`,
    strikes.length > 0 && `${counted(strikes.length, 'strike')} of ours went in: ${counted(scored, 'hit')} claimed`,
    battles.length > 0 && counted(battles.length, 'surface battle'),
    named(
      all('enemy-landing').map(({ place }) => place),
      (places) => `The enemy is landing at ${places}`,
    ),
    named(
      all('invasion').map(({ place }) => place),
      (places) => `${places} invaded`,
    ),
    named(found, (contacts) => `New on the plot: ${contacts}`),
    away.length > 0 && `${counted(away.length, 'strike')} launched`,
    named(
      all('arrival').flatMap(({ groups }) => groups.map(({ aircraft }) => aircraft)),
      (types) => `Fresh aircraft have joined: ${types}`,
    ),
  )
}
