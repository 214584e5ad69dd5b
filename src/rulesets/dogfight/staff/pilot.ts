import { distance, type Hex, leastBy, neighbour } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { aloft, type Flyer, foesOf, type Pitch } from '../model/pieces.ts'
import { isBomber, type Scenario } from '../model/scenario.ts'
import type { Side } from '../model/sides.ts'
import { bestAim, canBomb, flakRisk, worthOf } from '../odds/fire.ts'
import { type Course, fly, manoeuvreChance, plotsFor } from '../odds/flight.ts'
import { offDeck, offEdge } from '../odds/map.ts'
import type { Brief, Flight, Plot } from '../orders/schema.ts'

// A pilot on a standing task sees what any player sees: the two maps, and nobody's orders but his own.

export const USUAL_BOMBING_ALTITUDE = 3
const UNTHINKABLE = 1000

/** What a pilot thinks of a course, given the chance that its manoeuvre comes off. Less is better. */
type Judge = (course: Course, chance: number) => number

/** The plots that a pilot considers, and how he weighs them. */
interface Dilemma {
  readonly plots: readonly Plot[]
  readonly judge: Judge
}

function choose(scenario: Scenario, flyer: Flyer, { plots, judge }: Dilemma, wingmen: readonly Course[] = []): Plot {
  return leastBy(plots, (plot) => {
    const course = fly(scenario, flyer, plot)
    if (course.fate === 'down') return 2 * UNTHINKABLE
    const chance = manoeuvreChance(scenario, flyer, plot.manoeuvre)
    const crowd = wingmen.filter(({ hex, over }) => hex === course.hex && over === course.over).length
    return judge(course, chance) + worthOf(scenario, flyer, flakRisk(scenario, course)) + 20 * (1 - chance) + 8 * crowd
  }) as Plot
}

/** The hex that the next move must begin with, which stands for both position and heading. */
function ahead({ hex, facing }: Flyer): Hex {
  return neighbour(hex, facing)
}

function runForHome(scenario: Scenario, flyer: Flyer): Dilemma {
  const judge: Judge = (course) =>
    course.fate === 'gone' ? -20 : 3 * offEdge(scenario, ahead(course)) + Number(course.pitch !== 'level') / 2
  return { plots: plotsFor(scenario, flyer), judge }
}

function bombRun(scenario: Scenario, flyer: Flyer, from = USUAL_BOMBING_ALTITUDE): Dilemma {
  const judge: Judge = (course, chance) => {
    if (course.fate === 'gone') return UNTHINKABLE
    if (canBomb(scenario, course)) return -200 * chance + 25 * Math.abs(course.altitude - from)
    const toGo = Math.max(1, offDeck(scenario, ahead(course)))
    const tooLow = course.altitude < 3 ? 40 : 0
    return 12 * toGo + 10 * Math.abs(course.altitude - from - 1) + tooLow
  }
  return { plots: [...plotsFor(scenario, flyer), ...plotsFor(scenario, flyer, 'power-dive')], judge }
}

function pitchTowards(flyer: Flyer, altitude: number): Pitch {
  if (altitude === flyer.altitude) return 'level'
  return altitude > flyer.altitude ? 'climb' : 'dive'
}

/** A guess at the next move on one map: bombers press on or run, and fighters fly straight, closing on them. */
export function forecast(scenario: Scenario, sky: readonly Flyer[], over: Side): Course[] {
  const here = aloft(sky).filter((flyer) => flyer.over === over)
  const bombers = here
    .filter(({ id }) => isBomber(scenario, id))
    .map((bomber) =>
      fly(scenario, bomber, choose(scenario, bomber, (bomber.laden ? bombRun : runForHome)(scenario, bomber))),
    )
  const fighters = here
    .filter(({ id }) => !isBomber(scenario, id))
    .map((fighter) => {
      const { hex, altitude } = leastBy(bombers, (bomber) => distance(bomber.hex, fighter.hex)) ?? fighter
      const courses = plotsFor(scenario, fighter, undefined, [pitchTowards(fighter, altitude)])
        .filter(({ steps }) => steps.every((step) => step === 'straight'))
        .map((plot) => fly(scenario, fighter, plot))
      return leastBy(courses, (course) => distance(ahead(course), hex)) as Course
    })
  return [...bombers, ...fighters]
}

function fight(scenario: Scenario, flyer: Flyer, { task, target }: Brief, expected: readonly Course[]): Dilemma {
  const foes = foesOf(expected, flyer)
  const bombers = expected.filter(({ id }) => isBomber(scenario, id))
  const laden = bombers.filter((bomber) => bomber.laden)
  const named = foes.filter(({ id }) => id === target)
  const hunted = task === 'intercept' && flyer.side !== flyer.over ? foes : []
  const marks = [named, hunted, laden, bombers].find(({ length }) => length > 0) ?? []
  const plots = [
    ...plotsFor(scenario, flyer),
    ...(['hard-left', 'hard-right'] as const).flatMap((turn) => plotsFor(scenario, flyer, turn, ['level'])),
  ]
  const judge: Judge = (course, chance) => {
    if (course.fate === 'gone') return UNTHINKABLE
    const aim = bestAim(scenario, course, foes, target)
    const prize = aim ? aim.worth * (aim.target.id === target ? 3 : 1) * chance : 0
    const danger = sumOf(foes, (foe) => bestAim(scenario, foe, [course])?.worth ?? 0)
    const gaps = marks.map((mark) => distance(ahead(course), mark.hex) + Math.abs(course.altitude - mark.altitude))
    const nearEdge = offEdge(scenario, ahead(course)) < 0 ? 30 : 0
    return Math.min(20, ...gaps) + 0.4 * danger + nearEdge - prize
  }
  return { plots, judge }
}

function dilemmaOf(scenario: Scenario, flyer: Flyer, brief: Brief, expected: readonly Course[]): Dilemma {
  if (brief.task === 'escort' || brief.task === 'intercept') return fight(scenario, flyer, brief, expected)
  return brief.task === 'bomb' && flyer.laden ? bombRun(scenario, flyer, brief.bombFrom) : runForHome(scenario, flyer)
}

/** The next move of one aircraft. */
export interface Move {
  readonly flyer: Flyer
  readonly flight: Flight
  /** The player's own plot, or else the one that the task leads to. */
  readonly plot: Plot
  readonly course: Course
  /** The forecast for its map. */
  readonly expected: readonly Course[]
}

/** The moves of one player's aircraft, each by the first flight that names it. Pilots keep out of each other's way. */
export function movesOf(
  scenario: Scenario,
  flyers: readonly Flyer[],
  flights: readonly Flight[],
  forecasts: Record<Side, readonly Course[]>,
): Move[] {
  const wingmen: Course[] = []
  return flyers.map((flyer) => {
    const flight = flights.find(({ plane }) => plane === flyer.id) as Flight
    const expected = forecasts[flyer.over]
    const plot = flight.plot ?? choose(scenario, flyer, dilemmaOf(scenario, flyer, flight, expected), wingmen)
    const course = fly(scenario, flyer, plot)
    wingmen.push(course)
    return { flyer, flight, plot, course, expected }
  })
}
