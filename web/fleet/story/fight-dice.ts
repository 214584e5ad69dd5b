import type { Roll } from '@src/engine/turn'
import { airToAir } from '@src/rulesets/fleet/odds/air-combat'
import { sumOf } from '@src/tabletop/tally'
import { groupsOf } from '../../parts/groups'
import type { Fight } from './reports'

/** An air combat die is read off a table, whose hits lie on the lowest faces. Its modifiers add up to the column. */
function withOdds(roll: Roll): Roll {
  if (roll.purpose !== 'air combat') return roll
  const column = airToAir(sumOf(roll.modifiers ?? [], ({ value }) => value))
  return { ...roll, needed: { from: 1, to: sumOf(column, ([result, faces]) => (result.includes('hit') ? faces : 0)) } }
}

/** These rolls are named for their target, which would read as the roller's own. */
function renamed(roll: Roll): Roll {
  return ['runways', 'parked aircraft'].includes(roll.purpose)
    ? { ...roll, purpose: `attack on ${roll.purpose}` }
    : roll
}

/** Shots at the same odds are shown as one throw. */
function pooled(rolls: readonly Roll[]): Roll[] {
  const oddsOf = (roll: Roll): string =>
    JSON.stringify(roll.needed ? [roll.purpose, roll.side, roll.needed, roll.modifiers] : rolls.indexOf(roll))
  return groupsOf(rolls, oddsOf).map(([first, ...more]) =>
    more.length > 0 ? { ...first, values: [first, ...more].flatMap(({ values }) => values), result: undefined } : first,
  )
}

/** The dice of a fight, as its card shows them. */
export function diceOf({ rolls = [] }: Fight): Roll[] {
  return pooled(rolls).map(withOdds).map(renamed)
}

/** Why a card has no dice, or not all of them. */
export function sealedIn({ kind }: Fight, falseReports: boolean): string | false {
  const reasons: Record<Fight['kind'], string | false> = {
    'strike-result': falseReports
      ? 'The dice would expose a false report'
      : 'Our bombing dice would give away their flak',
    'air-raid': falseReports && 'The dice would expose a false report',
    'surface-battle': 'Their dice would give away their radar and disorder',
    bombardment: 'The dice would give away what lies on the field',
    bombarded: 'The dice would give away the enemy’s strength',
    'coastal-guns': 'The dice would give away the enemy’s strength',
    'submarine-attack': false,
    'submarine-report': 'The dice would give away the ships that were missed',
  }
  return reasons[kind] && `${reasons[kind]}, so only the finished game’s record has them. `
}
