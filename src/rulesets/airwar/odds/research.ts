import { type Tally, tally } from '../../../tabletop/tally.ts'
import { type Levels, PROJECTS, type Project, recordOf, yearOf } from '../model/values.ts'
import type { Own, Progress, View } from '../model/view.ts'

const MOST_POINTS_A_ROLL = 3
const HIGH_TECHNOLOGY: readonly Project[] = ['range', 'jets']
const FIRST_YEAR_OF_JETS = { europe: { allies: 1944, axis: 1943 }, pacific: { allies: 1944, axis: 1944 } }
const JETS = { cancelled: 3, first: 9, last: 12 }

const LONG = [0, 0, 1, 2, 3, 4, 5, 6, 7]
/** The bonus that each total from 1 carries to the next roll. A total past the end of the list is a result. */
const CARRIES: Record<Project, readonly number[]> = {
  general: LONG,
  nationality: LONG,
  radar: LONG,
  bombers: [0, 0, 1, 1, 2, 3, 4, 5],
  range: LONG,
  airDefence: [0, 0, 1, 2, 3, 4],
  jets: [0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 5],
}

export function levelsOf({ research }: Own): Levels {
  return recordOf(PROJECTS, (project) => research[project].level)
}

/** How many points a project can take this season, and if none, why. */
export function allowanceFor({ setting, now, own }: View, project: Project): { most: number; why: string } {
  const { closed, rests, spent, years } = own.research[project]
  const firstYear = FIRST_YEAR_OF_JETS[setting.theatre][own.side]
  if (!setting[own.side].research[project]) return { most: 0, why: 'Your side has no such project.' }
  if (closed) return { most: 0, why: 'This project is closed.' }
  if (rests) return { most: 0, why: 'It rests until next year.' }
  if (project === 'jets' && yearOf(now) < firstYear)
    return { most: 0, why: `Work on jets cannot begin until ${firstYear}.` }
  const left = years + 1 - spent
  return HIGH_TECHNOLOGY.includes(project) && left <= MOST_POINTS_A_ROLL
    ? { most: left, why: `High technology: it takes ${left === 0 ? 'no' : `only ${left}`} more this year.` }
    : { most: MOST_POINTS_A_ROLL, why: `A project takes at most ${MOST_POINTS_A_ROLL} points a season.` }
}

export function researchBonus({ research }: Own, project: Project, points: number): Tally {
  const { level, carry } = research[project]
  return tally(0, [
    ['research points', points],
    ['earlier work', carry],
    [
      'general research',
      research.general.level,
      project !== 'general' && project !== 'radar' && project !== 'airDefence',
    ],
    ['radar', research.radar.level, project === 'nationality'],
    ['level already reached', -level, project === 'nationality' || project === 'range'],
  ])
}

export function progressAfter(project: Project, before: Progress, total: number): Progress {
  const carry = CARRIES[project][Math.max(1, total) - 1]
  if (project === 'jets') {
    const level = Math.max(before.level, Math.min(total, JETS.last) - JETS.first + 1)
    return { ...before, level, carry: carry || before.carry, closed: total <= JETS.cancelled || total >= JETS.last }
  }
  return carry === undefined
    ? { ...before, level: before.level + 1, carry: 0, rests: true }
    : { ...before, carry: carry || before.carry }
}

export function middleOf(dice: readonly number[]): number {
  return dice.toSorted((a, b) => a - b)[1] as number
}

/** Of the 216 throws of three dice, how many have each face in the middle. */
const MIDDLES = [16, 40, 52, 52, 40, 16]

export function chanceOfResult(own: Own, project: Project, points: number): number {
  const before = own.research[project]
  const { total } = researchBonus(own, project, points)
  const succeeds = (face: number): boolean => progressAfter(project, before, face + total).level > before.level
  return MIDDLES.reduce((sum, ways, place) => sum + (succeeds(place + 1) ? ways : 0), 0) / 216
}
