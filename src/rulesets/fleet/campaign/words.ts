import { sumOf } from '../../../tabletop/tally.ts'
import { dayOf } from '../conditions/clock.ts'
import { counted, listed, SIDE_ADJECTIVES, SIDE_NAMES } from '../knowledge/phrases.ts'
import { AIRCRAFT_PER_UNIT, enemyOf, isCarrier, type SideName } from '../model/values.ts'
import { type CampaignView, type Fight, foughtWell, type Result, totalFor } from './book.ts'
import type { Chance } from './terms.ts'

type Names = readonly string[]

interface News {
  availability: { ships: Names; available: boolean }
  reinforcements: { points: number; ships: Names }
  convoy: { transports: number; escort: string }
  mustered: { ships: number; givenUp: Names; left: number | null }
  'carriers-counted': { carriers: number }
  'battle-result': { title: string; scores: Result['scores'] }
  'ground-fight': Fight & { name: string }
  dockyard: { ship: string; mended: boolean }
  'bases-damaged': { bases: Names }
  replacements: { units: number }
  event: { chance: Chance | null }
  toll: { count: number }
  assault: { cost: number; failure: number }
}

export type CampaignMessage = { [Kind in keyof News]: { readonly kind: Kind; readonly data: News[Kind] } }[keyof News]

function fightInWords({ name, attacker, efforts, after }: News['ground-fight']): string {
  const army = (side: SideName): string =>
    `${SIDE_ADJECTIVES[side]} troops, at strength ${efforts[side].strength}, fought ${foughtWell(efforts[side]) ? 'well' : 'badly'}.`
  const end = after.holder === attacker ? 'has fallen to' : 'is still held by'
  return `${army(attacker)} ${army(enemyOf(attacker))} ${name} ${end} ${SIDE_NAMES[after.holder]}.`
}

function chanceInWords(chance: Chance | null): string {
  switch (chance?.event) {
    case 'reconnaissance':
      return 'Our submarines are watching the enemy’s harbours, and will count his carriers as they sail.'
    case 'sinking':
      return `Our submarines claim ${counted(chance.count, 'capital ship')} sunk.`
    case 'assault':
      return `The enemy’s army has attacked. That costs him ${counted(chance.cost, 'point')}, and ${chance.failure} more if we let him land nothing in the coming battle.`
    default:
      return 'Our patrols between the battles have nothing to report.'
  }
}

const WORDING: { [Kind in keyof News]: (data: News[Kind]) => string } = {
  availability: ({ ships, available }) =>
    `${listed(ships)} ${available ? 'can' : 'cannot'} be made ready for this campaign.`,
  reinforcements: ({ points, ships }) =>
    `We are given ${listed([...(points > 0 ? [`${counted(points, 'point')} to spend`] : []), ...ships.map((ship) => `the use of ${ship}`)])}.`,
  convoy: ({ transports, escort }) => `The army sends ${counted(transports, 'transport')}, to sail with ${escort}.`,
  mustered: ({ ships, givenUp, left }) =>
    `We have mustered ${counted(ships, 'ship')}${left === null ? '' : `, with ${counted(left, 'point')} left`}.${givenUp.length > 0 ? ` Submarines sank ${listed(givenUp)}.` : ''}`,
  'carriers-counted': ({ carriers }) =>
    `Our submarines report that the enemy has sailed with ${counted(carriers, 'carrier')}.`,
  'battle-result': ({ title, scores }) =>
    `The battle is over. ${title}: Japan ${scores.japan}, Allies ${scores.allies}.`,
  'ground-fight': fightInWords,
  dockyard: ({ ship, mended }) =>
    mended ? `${ship} has been repaired in time.` : `${ship} is in dock for the rest of the campaign.`,
  'bases-damaged': ({ bases }) => `${listed(bases)} will open at half size.`,
  replacements: ({ units }) => `We have received ${units * AIRCRAFT_PER_UNIT} replacement aircraft.`,
  event: ({ chance }) => chanceInWords(chance),
  toll: ({ count }) =>
    `Enemy submarines have sunk ${counted(count, 'capital ship')} of ours. Say which when you muster.`,
  assault: ({ cost, failure }) =>
    `Our army has attacked. That costs ${counted(cost, 'point')}, and ${failure} more unless a transport unloads in the coming battle.`,
}

export function isCampaignMessage(message: { readonly kind: string }): message is CampaignMessage {
  return Object.hasOwn(WORDING, message.kind)
}

export function newsInWords({ kind, data }: CampaignMessage): string {
  return (WORDING[kind] as (data: unknown) => string)(data)
}

export function musterPrompt({ setting, now }: CampaignView): string {
  return `${dayOf(setting, now)}. Muster your fleet for the coming battle: ${setting.title}.`
}

/** How the whole campaign stands, in a few lines. */
export function standingInWords({ campaign, own }: CampaignView): string[] {
  const { terms, battle, results, shore, book } = campaign
  const enemy = enemyOf(own.side)
  const ships = book.losses.carriers + book.losses['other ships']
  return [
    `Battle ${battle + 1} of ${terms.battles.length}.`,
    results.length > 0 &&
      `After ${counted(results.length, 'battle')} you have ${totalFor(campaign, own.side)} points to the enemy’s ${totalFor(campaign, enemy)}, and have lost ${counted(ships, 'ship')} and ${counted(book.losses.aircraft, 'aircraft', 'aircraft')}.`,
    shore !== null &&
      `${terms.ground?.name} is held by ${SIDE_NAMES[shore.holder]}. Troops: ${shore.troops[own.side]} to the enemy’s ${shore.troops[enemy]}.`,
  ].filter((line) => line !== false)
}

/** What a side has to muster from. */
export function meansInWords({ campaign: { book } }: CampaignView): string[] {
  const ready = book.ships.filter(({ status }) => status === 'ready')
  const carriers = ready.filter(isCarrier).map(({ name }) => name)
  const pooled = AIRCRAFT_PER_UNIT * sumOf(book.pool, ({ units }) => units)
  return [
    `Ready: ${counted(ready.length, 'ship')}${carriers.length > 0 ? `, with ${listed(carriers)}` : ''}.`,
    pooled > 0 && `Aircraft to station: ${pooled}.`,
    book.points !== null && `Points to spend: ${book.points}.`,
    book.carriers !== null && `Carriers that you may still send: ${book.carriers}.`,
  ].filter((line) => line !== false)
}
