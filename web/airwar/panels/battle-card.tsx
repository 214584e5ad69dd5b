import type { AirwarMessage, Battle, Losses } from '@src/rulesets/airwar/knowledge/messages'
import { flightInWords } from '@src/rulesets/airwar/knowledge/names'
import { enemyOf, type Flight, type Side, sizeOf } from '@src/rulesets/airwar/model/values'
import type { View } from '@src/rulesets/airwar/model/view'
import { type Shot, shotsIn } from '@src/rulesets/airwar/odds/hindsight'
import { sumOf } from '@src/tabletop/tally'
import type { ReactNode } from 'react'
import { Formation, Harm, Verdict } from '../../board/news'
import type { Told } from '../../board/story'
import { Fold } from '../../parts/fold'
import { groupsOf } from '../../parts/groups'
import { RollLine } from '../../parts/rolls'
import { counted, present } from '../../parts/wording'

export type AirwarReport = Told<AirwarMessage>

/** A fight, as its card tells it. */
interface Account {
  readonly attacker: Side
  readonly title: string
  readonly verdict: ReactNode
  readonly harms?: string[]
  /** What the attacker sent. */
  readonly air: Flight | undefined
  readonly battles: readonly (Battle | null)[]
  readonly flak?: Losses | undefined
}

function accountOf({ kind, data }: AirwarReport): Account | null {
  switch (kind) {
    case 'counterair': {
      const { airfield, air, battle } = data
      const verdict = (
        <Verdict hits={sizeOf(battle?.axis.lost ?? {})} unit="shot down">
          <small>{battle ? `and ${sizeOf(battle.axis.aborted)} kept from flying` : 'The field was empty'}</small>
        </Verdict>
      )
      return { attacker: 'allies', title: `strike on the airfields of ${airfield}`, verdict, air, battles: [battle] }
    }
    case 'raid': {
      const { target, air, battle, bombing } = data
      const verdict = (
        <Verdict hits={bombing?.damage ?? 0} unit="damage">
          <small>
            {bombing?.reached || 'None'} reached the target
            {bombing && bombing.cost < bombing.damage && `; ${bombing.cost} of the damage counts`}
          </small>
        </Verdict>
      )
      const harms = present(bombing?.firestorm && 'firestorm', bombing?.plant && `oil plant ${bombing.plant}`)
      return {
        attacker: 'allies',
        title: `raid on ${target}`,
        verdict,
        harms,
        air,
        battles: [battle],
        flak: bombing?.flak,
      }
    }
    case 'attack': {
      const { attack, defence, column, isWon, casualties, overrun } = data.assault
      const verdict = (
        <p className="verdict">
          <span>
            {column ? `${isWon ? 'Taken' : 'Thrown back'} at ${column}` : 'Called off'}
            <small>
              {attack} against {defence}
            </small>
          </span>
        </p>
      )
      const harms = present(casualties > 0 && `cost ${casualties} points`, overrun > 0 && `${overrun} army air overrun`)
      const { battle, objective } = data
      return {
        attacker: 'allies',
        title: `attack on ${objective}`,
        verdict,
        harms,
        air: battle?.allies.flight,
        battles: [battle],
      }
    }
    case 'strike': {
      const { group, station, air, battles, flak, attacks } = data
      const hit = attacks.filter(({ condition }) => condition !== 'afloat')
      const verdict = (
        <Verdict hits={hit.length} unit={hit.length === 1 ? 'ship hit' : 'ships hit'}>
          <small>
            {sumOf(attacks, (attack) => sizeOf(attack.air)) || 'None'} got through at {station}
          </small>
        </Verdict>
      )
      const harms = hit.map(({ ship, condition }) => `${ship} ${condition}`)
      return { attacker: 'axis', title: `strike on ${group}`, verdict, harms, air, battles, flak }
    }
    default:
      return null
  }
}

function linesOf(flight: Flight): string[] {
  return Object.entries(flight).flatMap(([role, count]) => (count ? flightInWords({ [role]: count }) : []))
}

function lossesIn(losses: readonly Losses[], to = ''): string[] {
  const [lost, aborted] = [sumOf(losses, (each) => sizeOf(each.lost)), sumOf(losses, (each) => sizeOf(each.aborted))]
  return present(lost > 0 && `${lost} shot down${to}`, aborted > 0 && `${aborted} driven off${to}`)
}

function whose(owner: string | undefined, side: Side): string {
  return owner === side ? 'Our' : 'Their'
}

/** A row for each kind of throw, with what was to be expected of it beside what it did. */
function Luck({ shots, side }: { shots: readonly Shot[]; side: Side }): ReactNode {
  if (shots.length === 0) return null
  const nameOf = ({ roll }: Shot): string => `${whose(roll.side, side)} ${roll.purpose.replace(/^(Allied|Axis) /, '')}`
  return (
    <div className="dice-table aw-luck">
      <p>
        <span />
        <span />
        <span>Expected</span>
        <span>Got</span>
      </p>
      {groupsOf(shots, nameOf).map((group) => (
        <Fold
          key={nameOf(group[0])}
          summary={
            <>
              <span>{nameOf(group[0])}</span>
              <small>{group[0].counts}</small>
              <span>{sumOf(group, ({ mean }) => mean).toFixed(1)}</span>
              <b>{sumOf(group, ({ made }) => made)}</b>
            </>
          }
        >
          {[...group.entries()].map(([place, { roll }]) => (
            <RollLine key={place} roll={roll} />
          ))}
        </Fold>
      ))}
    </div>
  )
}

/** For a fight: what it did, who met it, what each side lost and how the dice fell. For any other report, null. */
export function cardFor({ setting, own: { side } }: View, report: AirwarReport): ReactNode {
  const account = accountOf(report)
  if (!account) return null
  const { attacker, verdict, harms = [], air, flak } = account
  const { rolls = [], text } = report
  const battles = account.battles.filter((battle) => battle !== null)
  const attackers = battles.map((battle) => battle[attacker])
  const defenders = battles.map((battle) => battle[enemyOf(attacker)])
  const title = `${whose(attacker, side)} ${account.title}`
  return (
    <article className="battle" aria-label={title}>
      <header>
        <h4>{title}</h4>
      </header>
      {verdict}
      <Harm harms={harms} />
      {air && (
        <div className="formations">
          <Formation
            name={`${whose(attacker, side)} aircraft`}
            lines={linesOf(air)}
            losses={[...lossesIn(attackers), ...lossesIn(flak ? [flak] : [], ' by flak')]}
          />
          <Formation
            name={`${whose(enemyOf(attacker), side)} fighters`}
            lines={defenders.flatMap(({ flight }) => linesOf(flight))}
            losses={lossesIn(defenders)}
          />
        </div>
      )}
      <Luck shots={shotsIn(setting, report, rolls)} side={side} />
      <Fold summary={`The full report, and ${counted(rolls.length, 'roll')}`}>
        <p>{text}</p>
        {[...rolls.entries()].map(([place, roll]) => (
          <RollLine key={place} roll={roll} />
        ))}
      </Fold>
    </article>
  )
}
