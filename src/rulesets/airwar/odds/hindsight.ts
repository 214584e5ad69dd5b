import type { Roll } from '../../../engine/turn.ts'
import { sumOf, tally } from '../../../tabletop/tally.ts'
import type { AirwarMessage, Barrage, Battle, Bombing, DataOf } from '../knowledge/messages.ts'
import type { Scenario, Ship } from '../model/scenario.ts'
import { enemyOf, PROJECTS, recordOf, SIDES, sizeOf } from '../model/values.ts'
import { inTheOpen, overTarget } from './air-combat.ts'
import { damageOf } from './bombing.ts'
import { expected } from './forecast.ts'
import { chanceOn } from './ground.ts'
import { chanceOfHarm } from './naval.ts'
import { resultOn, TWO_DICE, WARFARE } from './tables.ts'

// What the dice of a fight were worth before they fell, from its report alone.

/** One throw, with the mean of all that it could have done and what it did. */
export interface Shot {
  readonly roll: Roll
  /** What the figures count. */
  readonly counts: string
  readonly mean: number
  readonly made: number
}

/** Research only modifies the dice, and a roll lists its own modifiers. */
const NO_RESEARCH = recordOf(SIDES, () => recordOf(PROJECTS, () => 0))

function bonusOf({ modifiers = [] }: Roll): number {
  return sumOf(modifiers, ({ value }) => value)
}

function meanOver(result: (dice: number) => number): number {
  return sumOf(TWO_DICE, ([dice, chance]) => chance * result(dice))
}

// Each of these takes its own throws off the front of `rolls`, in the order in which the rules threw them.

function inTheAir(battle: Battle | null, engage: typeof overTarget, rolls: Roll[]): Shot[] {
  if (!battle) return []
  const engagement = engage(battle.allies.flight, battle.axis.flight, NO_RESEARCH)
  return SIDES.filter((side) => engagement.strengths[side] > 0).map((side) => {
    const roll = rolls.shift() as Roll
    const edge = tally(side === 'allies' ? bonusOf(roll) : -bonusOf(roll))
    const mean = expected({ ...engagement, edge }, enemyOf(side), 'lost')
    return { roll, counts: 'shot down', mean, made: sizeOf(battle[enemyOf(side)].lost) }
  })
}

function byGuns({ guns, flak: { lost, aborted }, reached }: Barrage, rolls: Roll[]): Shot[] {
  if (guns === 0) return []
  const roll = rolls.shift() as Roll
  const flying = reached + sizeOf(lost) + sizeOf(aborted)
  const mean = meanOver((dice) => Math.min(flying, resultOn(WARFARE, guns, dice + bonusOf(roll)).eliminated))
  return [{ roll, counts: 'shot down', mean, made: sizeOf(lost) }]
}

function overTheTarget(bombing: Bombing, rolls: Roll[]): Shot[] {
  const { reached, damage } = bombing
  const shots = byGuns(bombing, rolls)
  const roll = rolls.shift()
  if (!roll) return shots
  const edge = bonusOf(roll)
  const mean = meanOver((dice) => damageOf(resultOn(WARFARE, reached, dice + edge), edge, reached))
  return [...shots, { roll, counts: 'damage', mean, made: damage }]
}

function onTheShips({ groups }: Scenario, { group, attacks }: DataOf<'strike'>, rolls: Roll[]): Shot[] {
  const ships = groups.find(({ name }) => name === group)?.ships ?? []
  return attacks.map(({ ship, condition }, place) => {
    const roll = rolls.at(place - attacks.length) as Roll
    const mean = chanceOfHarm(ships.find(({ name }) => name === ship) as Ship, bonusOf(roll))
    return { roll, counts: 'ships hit', mean, made: Number(condition !== 'afloat') }
  })
}

export function shotsIn(setting: Scenario, { kind, data }: AirwarMessage, thrown: readonly Roll[]): Shot[] {
  const rolls = [...thrown]
  switch (kind) {
    case 'counterair':
      return inTheAir(data.battle, inTheOpen, rolls)
    case 'raid':
      return [...inTheAir(data.battle, overTarget, rolls), ...(data.bombing ? overTheTarget(data.bombing, rolls) : [])]
    case 'attack': {
      const { column, isWon } = data.assault
      const shots = inTheAir(data.battle, inTheOpen, rolls)
      return [
        ...shots,
        ...rolls.map((roll) => ({ roll, counts: 'taken', mean: chanceOn(column), made: Number(isWon) })),
      ]
    }
    case 'strike':
      return [
        ...data.battles.flatMap((battle) => inTheAir(battle, inTheOpen, rolls)),
        ...byGuns(data, rolls),
        ...onTheShips(setting, data, rolls),
      ]
    default:
      return []
  }
}
