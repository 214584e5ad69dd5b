import { leastBy } from '../../../tabletop/hex.ts'
import type { Answer, Choice, Doctrine, PlanePick, Question } from '../model/choices.ts'
import { afloat, carriersOf, isCrippled, numbered, type Plane, type Ship, typeOf } from '../model/pieces.ts'
import type { Flyer, Raid } from '../model/raid.ts'
import type { Aircraft } from '../model/scenario.ts'
import type { View } from '../model/view.ts'
import { type Aim, bombDamage, expectedHits, toWinDogfight } from '../odds/tables.ts'
import { aimAt } from './reach.ts'
import type { Orders } from './schema.ts'

/** A plane that may be picked. It has no `flyer` while it is on deck. */
export interface Candidate {
  readonly plane: Plane
  readonly type: Aircraft
  readonly flyer: Flyer | undefined
}

export function candidatesFor({ setting, own, enemy, raid }: View, question: Question): Candidate[] {
  const planes = [...own.planes, ...enemy.planes]
  return question.planes.map((id) => {
    const plane = numbered(planes, id)
    return { plane, type: typeOf(setting, plane), flyer: raid?.flyers.find((flyer) => flyer.plane === id) }
  })
}

/** The force that the strike is aimed at, whichever side is looking; or null for a base. */
export function struckForce({ side, own, enemy }: View, raid: Raid): { ships: Ship[]; anchored: boolean } | null {
  const forces = raid.side === side ? enemy.forces : own.forces.filter(({ present }) => present)
  return forces.find(({ marker }) => marker === raid.target) ?? null
}

/** Whether every legal answer comes to the same. */
export function hasOneAnswer(view: View, question: Question): boolean {
  const { choice, planes, least, most, places } = question
  if (choice === 'press') return false
  if (most === 0) return true
  if (least < most || places.length > 1) return false
  const kinds = candidatesFor(view, question).map(({ plane, flyer }) =>
    [plane.aircraft, plane.at, plane.status, flyer?.role, flyer?.distracted, flyer?.target].join(),
  )
  return most === planes.length || new Set(kinds).size === 1
}

export function amended(doctrine: Doctrine, changes: Orders['doctrine']): Doctrine {
  return { ...doctrine, ...changes }
}

interface Case {
  readonly view: View
  readonly question: Question
  readonly doctrine: Doctrine
  readonly aim: Aim
  readonly ships: readonly Ship[]
  /** The candidates, those with the most merit first. */
  ranked(merit: (candidate: Candidate) => number): Candidate[]
}

/** Outweighs any lesser merit. */
const FIRST = 100

function threat({ type, flyer }: Candidate, aim: Aim): number {
  return expectedHits(type, aim, flyer?.distracted) * (aim !== 'base' && type.weapon === 'torpedo' ? 1.2 : 1)
}

function best({ ranked, question }: Case, merit: (candidate: Candidate) => number, to?: string): PlanePick[] {
  return ranked(merit)
    .slice(0, question.most)
    .map(({ plane }) => (to === undefined ? { plane: plane.id } : { plane: plane.id, to }))
}

/** Takes each plane in turn while one of its platforms has room. */
function withinLimits(
  { question, ranked }: Case,
  platforms: (candidate: Candidate) => string[],
): Required<PlanePick>[] {
  const room = new Map(question.limits.map(({ platform, most }) => [platform, most]))
  return ranked(({ type }) => -type.dogfight).flatMap((candidate) => {
    const to = platforms(candidate).find((platform) => (room.get(platform) ?? 0) > 0)
    if (to === undefined) return []
    room.set(to, (room.get(to) ?? 0) - 1)
    return [{ plane: candidate.plane.id, to }]
  })
}

/** Gives each ship about the planes that should sink it, or with `spread` cripple it, the most valuable first. */
function allocate({ view, doctrine, aim, ships, ranked }: Case): PlanePick[] {
  const boxes = (ship: Ship): number => 1 - Math.max(ship.damage / ship.structure, ship.flooding / ship.buoyancy)
  const left = new Map(ships.map((ship) => [ship, boxes(ship)]))
  const urgency = (ship: Ship): number => {
    const share = left.get(ship) ?? 0
    const flying = doctrine.allocate === 'spread' && ship.kind === 'carrier' && !isCrippled(ship) && share > 0.4
    return (flying ? 2 * FIRST : 0) + (share > -0.25 ? ship.points : 0) - boxes(ship)
  }
  return ranked((candidate) => threat(candidate, aim)).map(({ plane, type, flyer }) => {
    const ship = leastBy(ships, (each) => -urgency(each)) as Ship
    const harm =
      type.weapon === 'torpedo' ? 2 / ship.buoyancy : bombDamage(view.setting[view.side].bombs, ship) / ship.structure
    left.set(ship, (left.get(ship) ?? 0) - harm * expectedHits(type, aim, flyer?.distracted))
    return { plane: plane.id, to: ship.name }
  })
}

const PICKS: Record<Exclude<Choice, 'press'>, (at: Case) => PlanePick[]> = {
  scramble(at) {
    const { scramble } = at.doctrine
    if (scramble === 'none' || (scramble === 'ignore-scouts' && at.view.raid?.size === 1)) return []
    return withinLimits(at, ({ plane }) => [plane.at]).map(({ plane }) => ({ plane }))
  },
  drawIn: (at) =>
    best(
      at,
      (each) =>
        threat(each, at.aim) +
        (at.doctrine.drawIn === 'weakest' ? FIRST * toWinDogfight(each.type, 'bomber').total : 0),
    ),
  shootDown: (at) =>
    best(at, (each) => {
      const isBomber = each.flyer?.role === 'bomber'
      const wanted = isBomber === (at.doctrine.shootDown === 'bombers')
      return (wanted ? FIRST : 0) + (isBomber ? threat(each, at.aim) : -each.type.dogfight)
    }),
  flak: (at) =>
    best(at, (each) => {
      const load = each.type.weapon === 'torpedo' ? 'torpedoes' : 'bombs'
      return threat(each, at.aim) + (load === at.doctrine.flak ? FIRST : 0)
    }),
  misdirect(at) {
    const stake = ({ kind, points, armour, structure }: Ship): number =>
      at.doctrine.misdirect === 'cheapest' ? points : (kind === 'carrier' ? FIRST : 0) - armour - structure
    return best(at, (each) => threat(each, at.aim), leastBy(at.ships, stake)?.name)
  },
  allocate,
  run: (at) => best(at, ({ type }) => Number((type.weapon === 'torpedo') === (at.doctrine.run === 'torpedoes'))),
  wreck: (at) =>
    best(at, ({ plane, type }) => {
      const wanted = type.fighter === (at.doctrine.wreck === 'fighters')
      return (wanted ? FIRST : 0) + type.points + (plane.status === 'ready' ? 0.5 : 0)
    }),
  land(at) {
    if (at.doctrine.land === 'ditch') return []
    const isBase = (place: string): number => Number(place === at.view.own.base.name)
    const places = at.question.places.toSorted(
      (a, b) => (isBase(a) - isBase(b)) * (at.doctrine.land === 'base' ? -1 : 1),
    )
    return withinLimits(at, ({ type }) => places.filter((place) => type.carrier || isBase(place)))
  },
}

/** How the standing doctrine answers a question. */
export function answerByDoctrine(view: View, question: Question, doctrine = view.own.doctrine): Answer {
  const force = view.raid && struckForce(view, view.raid)
  const ships = force ? afloat(force) : []
  if (question.choice === 'press') return { abort: doctrine.press === 'carriers' && carriersOf({ ships }).length === 0 }
  const candidates = candidatesFor(view, question)
  const ranked: Case['ranked'] = (merit) => candidates.toSorted((a, b) => merit(b) - merit(a))
  return { picks: PICKS[question.choice]({ view, question, doctrine, aim: aimAt(force), ships, ranked }) }
}
