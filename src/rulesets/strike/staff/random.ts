import { anyOf, type Random } from '../../../engine/dice.ts'
import { type Answer, CHOICES, type PlanePick, POLICIES, type Question } from '../model/choices.ts'
import { platformsOf } from '../model/pieces.ts'
import type { View } from '../model/view.ts'
import type { Zone } from '../model/zones.ts'
import { check } from '../orders/check.ts'
import {
  ableToFly,
  ableToReady,
  boatsLeft,
  canAnchor,
  decksOf,
  destinationsOf,
  homesOf,
  objectivesOf,
  patrolZones,
  whyNoStrike,
} from '../orders/reach.ts'
import type { Operation, Orders } from '../orders/schema.ts'

function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items]
  return items.flatMap(() => left.splice(random(left.length) - 1, 1))
}

function some<T>(random: Random, items: readonly T[], most = items.length): T[] {
  return shuffled(random, items).slice(0, random(most + 1) - 1)
}

function anyAnswer(view: View, question: Question, random: Random): Answer {
  const { choice, planes, least, most, places } = question
  if (choice === 'press') return { abort: random(4) === 1 }
  const lenient = { ...view, question: { ...question, least: 0 } }
  const picks: PlanePick[] = []
  for (const plane of shuffled(random, planes).slice(0, least + random(most - least + 1) - 1)) {
    const to = anyOf(random, places)
    picks.push(to === undefined ? { plane } : { plane, to })
    if (check(lenient, { answer: { picks } }).length > 0) picks.pop()
  }
  return { picks }
}

function anyStrike(view: View, random: Random): Operation | undefined {
  const strikes = homesOf(view.own).flatMap((home) =>
    objectivesOf(view).flatMap((objective): Operation[] => {
      if (whyNoStrike(view, home, objective)) return []
      const bombers: number[] = []
      const escorts: number[] = []
      for (const deck of decksOf(home)) {
        const able = (role: 'bomber' | 'escort'): number[] => ableToFly(view, deck, role, objective).map(({ id }) => id)
        const sent = some(random, able('bomber'), deck.traffic)
        const spare = able('escort').filter((id) => !sent.includes(id))
        bombers.push(...sent)
        escorts.push(...some(random, spare, Math.min(sent.length, deck.traffic - sent.length)))
      }
      const scout = objective.force !== null && random(8) === 1
      return bombers.length > 0 ? [{ type: 'strike', target: objective.target, bombers, escorts, scout }] : []
    }),
  )
  return anyOf(random, strikes)
}

function anyOperation(view: View, random: Random): Operation | undefined {
  const kind = random(8)
  if (kind === 1) return undefined
  if (kind <= 3) {
    const planes = platformsOf(view.own).flatMap((deck) => some(random, ableToReady(view, deck), deck.traffic))
    return { type: 'ready', planes: planes.map(({ id }) => id) }
  }
  const strike = kind > 4 && anyStrike(view, random)
  if (strike) return strike
  const courses = view.own.forces
    .filter(({ present }) => present)
    .map((force) => {
      const to = anyOf(random, destinationsOf(view, force)) as Zone
      return { force: force.name, to, anchor: canAnchor(view, force, to) && random(2) === 1 }
    })
  return { type: 'move', courses }
}

function anyDoctrine(random: Random): Orders['doctrine'] {
  const policies = CHOICES.map((choice) => [choice, anyOf<string>(random, POLICIES[choice])])
  return { ...Object.fromEntries(policies), ask: some(random, CHOICES) }
}

export function randomOrders(view: View, random: Random): Orders {
  const doctrine = random(4) === 1 && { doctrine: anyDoctrine(random) }
  if (view.question) return { ...doctrine, answer: anyAnswer(view, view.question, random) }
  const operation = anyOperation(view, random)
  return { ...doctrine, ...(operation && { operation }), plot: some(random, patrolZones(view), boatsLeft(view)) }
}
