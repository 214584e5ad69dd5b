import type { AirBattle, Groups, HitClaim } from '@src/rulesets/fleet/knowledge/messages'
import { AIRCRAFT_PER_UNIT } from '@src/rulesets/fleet/model/values'
import { hexName } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { Formation, Harm, Verdict } from '../../board/news'
import { DiceTable } from '../../parts/dice-table'
import { RuleLink } from '../../parts/rule-link'
import { counted, present } from '../../parts/wording'
import { CounterIcon, type Shape } from '../map/counter'
import { hopedHits } from '../orders/forecast'
import { Profile } from '../panels/profile'
import { useTable } from '../table'
import { harmClaimed } from '../words/contacts'
import { diceOf, sealedIn } from './fight-dice'
import { type Fight, hitsOn } from './reports'

const KINDS: Record<Fight['kind'], readonly [title: string, shape: Shape, ours: boolean, rules: string]> = {
  'strike-result': ['Our strike', 'strike', true, 'air-attacks'],
  'air-raid': ['Air raid', 'strike', false, 'air-attacks'],
  'surface-battle': ['Surface battle', 'warship', true, 'surface-battles'],
  bombardment: ['Our bombardment', 'warship', true, 'landings#bombardment'],
  bombarded: ['Bombardment', 'warship', false, 'landings#bombardment'],
  'coastal-guns': ['Coastal guns', 'warship', true, 'landings'],
  'submarine-attack': ['Submarine attack', 'submarine', false, 'submarines'],
  'submarine-report': ['Our submarine attacks', 'submarine', true, 'submarines'],
}

function linesOf(groups: Groups): string[] {
  return groups.map(({ aircraft, units }) => `${units * AIRCRAFT_PER_UNIT} ${aircraft}`)
}

function InTheAir({ battle, attacking }: { battle: AirBattle; attacking: boolean }): ReactNode {
  const { raiders, cap, ownLosses, kills } = battle
  const some = (units: number, fate: string): string | false => units > 0 && `${units * AIRCRAFT_PER_UNIT} ${fate}`
  const ours = present(
    some(ownLosses.destroyed, 'lost'),
    some(ownLosses.damaged, 'damaged'),
    some(ownLosses.aborted, 'driven off'),
  )
  return (
    <div className="formations">
      <Formation name={attacking ? 'Ours' : 'Our CAP'} lines={linesOf(attacking ? raiders : cap)} losses={ours} />
      <Formation
        name={attacking ? 'Their CAP' : 'Theirs'}
        lines={linesOf(attacking ? cap : raiders)}
        losses={present(some(kills, 'claimed'))}
      />
    </div>
  )
}

function Claims({ ships }: { ships: readonly HitClaim[] }): ReactNode {
  if (ships.length === 0) return null
  return (
    <ul className="ships">
      {ships.map((ship) => (
        <li key={ship.name}>
          <p>
            <Profile of={ship.class} />
            <span>{ship.name}</span>
            {ship.hits > 0 ? <b>{counted(ship.hits, 'hit')}</b> : <i>missed</i>}
          </p>
          <Harm harms={harmClaimed(ship)} />
        </li>
      ))}
    </ul>
  )
}

function StrikeResult({ data }: Extract<Fight, { kind: 'strike-result' }>): ReactNode {
  const { view } = useTable()
  const { base, ships, astray } = data
  return (
    <>
      {base ? (
        <Verdict hits={base.runwayHits}>
          claimed on the base
          <small>and {base.aircraft * AIRCRAFT_PER_UNIT} aircraft destroyed on the ground</small>
        </Verdict>
      ) : (
        <Verdict hits={hitsOn(ships)}>
          {ships.length > 0 ? 'claimed' : 'as no bomber got through'}
          {ships.length > 0 && (
            <small>{hopedHits(view, data).toFixed(1)} expected with full loads, before CAP and flak</small>
          )}
        </Verdict>
      )}
      <Claims ships={ships} />
      <InTheAir battle={data} attacking />
      {astray > 0 && <p>{astray * AIRCRAFT_PER_UNIT} more aircraft lost their way and missed the attack.</p>}
    </>
  )
}

function Account({ fight }: { fight: Fight }): ReactNode {
  switch (fight.kind) {
    case 'strike-result':
      return <StrikeResult {...fight} />
    case 'air-raid':
      return (
        <>
          <Verdict hits={fight.data.hits}>taken</Verdict>
          <InTheAir battle={fight.data} attacking={false} />
        </>
      )
    case 'surface-battle': {
      const { force, ships, hitsTaken, surprise, longRange, beaten } = fight.data
      const notes = present(
        longRange && 'It was fought at long range.',
        surprise && (surprise === 'ours' ? 'We surprised the enemy.' : 'The enemy surprised us.'),
        `${force} ${beaten ? 'had to give up' : 'holds'} the hex.`,
      )
      return (
        <>
          <Verdict hits={hitsOn(ships)}>scored, and {hitsTaken} taken</Verdict>
          <p>{notes.join(' ')}</p>
          <Claims ships={ships} />
        </>
      )
    }
    case 'submarine-report':
      return (
        <>
          <Verdict hits={hitsOn(fight.data.ships)}>claimed</Verdict>
          <Claims ships={fight.data.ships} />
        </>
      )
    case 'submarine-attack':
      return <Verdict hits={fight.data.hits}>taken by {fight.data.force}</Verdict>
    case 'bombardment':
      return (
        <Verdict hits={fight.data.hits}>
          on {fight.data.place} <small>from the guns of {fight.data.force}</small>
        </Verdict>
      )
    case 'bombarded':
      return <Verdict hits={fight.data.hits}>taken by {fight.data.place}</Verdict>
    case 'coastal-guns': {
      const { force, place, ours, hits, drivenOff } = fight.data
      return (
        <Verdict hits={hits}>
          on {force}
          <small>
            from {ours ? 'our' : 'the'} guns at {place}
            {drivenOff && ', which drove it off'}
          </small>
        </Verdict>
      )
    }
  }
}

/** One fight: who was in it, what came of it, and the dice that the side may see. */
export function BattleCard({ fight }: { fight: Fight }): ReactNode {
  const { view, mark } = useTable()
  const { data } = fight
  const [kind, shape, ours, rules] = KINDS[fight.kind]
  const title = 'target' in data ? `${kind} on ${data.target}` : kind
  return (
    <article className="battle" aria-label={title}>
      <header>
        <CounterIcon shape={shape} friendly={'ours' in data ? data.ours : ours} />
        <h4>{title}</h4>
        {'hex' in data && (
          <button type="button" className="hex-link" onClick={() => mark(data.hex)}>
            hex {hexName(data.hex)}
          </button>
        )}
      </header>
      <Account fight={fight} />
      <DiceTable rolls={diceOf(fight)} side={view.own.side} />
      <small>
        {sealedIn(fight, view.options.falseReports)}
        <RuleLink to={rules}>how this is fought</RuleLink>
      </small>
    </article>
  )
}
