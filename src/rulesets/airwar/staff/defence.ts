import type { Random } from '../../../engine/dice.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { type Flight, flightOf, type Role, SQUADRONS_TO_A_FACTOR } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { forecastAttack, likelyRaid } from '../odds/forecast.ts'
import { afloat, kamikazePool } from '../odds/naval.ts'
import { axisRoute, objectiveOf } from '../odds/reach.ts'
import { FLAK } from '../orders/means.ts'
import type { Opening } from '../orders/openings.ts'
import { missionAt, type Orders } from '../orders/schema.ts'
import { ALL, type Pad, shuffled } from './pad.ts'
import { seasonsLeft, worthOf } from './worth.ts'

/** Fighters are tried in batches, since a few more may change nothing where many more stop a firestorm. */
const BATCHES = [2, 5, 10, 20]
const FIGHTERS: readonly Role[] = ['jets', 'army', 'interceptors']

/** Fills the kamikaze pool, if it can be filled: a pool that is never spent never doubles. */
export function conversionFor(view: View): Orders {
  const { air, pool, kamikazes } = view.own
  const room = afloat(view).length > 0 ? kamikazePool(view) - kamikazes.formed : 0
  const naval = Math.min(air.naval, room)
  const factors = Math.ceil((room - naval) / SQUADRONS_TO_A_FACTOR)
  const army = Math.min(air.army, factors)
  const unbuilt = Math.min(pool.army - air.army, factors - army)
  return army + naval + unbuilt > 0 ? { convert: { army, naval, unbuilt } } : {}
}

function batchFor(pad: Pad, opening: Opening, size: number): Flight {
  const batch: Flight = {}
  let wanted = size
  for (const role of FIGHTERS) {
    batch[role] = Math.min(wanted, pad.spare(opening, role))
    wanted -= batch[role]
  }
  return batch
}

/** Sends one batch after another to wherever each factor saves most, until none saves anything. */
function intercept(pad: Pad): void {
  const { view } = pad
  for (;;) {
    let best: { opening: Opening; batch: Flight; saving: number } | undefined
    for (const opening of pad.openings('intercept')) {
      const raid = likelyRaid(view, opening.index, view.raids.find(({ target }) => target === opening.at)?.size ?? 0)
      const sent = missionAt(pad.orders, 'intercept', opening.at)?.air ?? {}
      const before = worthOf(view, opening.index, raid, sent)
      for (const size of BATCHES) {
        const batch = batchFor(pad, opening, size)
        const together = flightOf((role) => (sent[role] ?? 0) + (batch[role] ?? 0))
        const saving = (before - worthOf(view, opening.index, raid, together)) / size
        if (saving > (best?.saving ?? 0)) best = { opening, batch, saving }
      }
    }
    if (!best) break
    for (const role of FIGHTERS) pad.send(best.opening, role, best.batch[role] ?? 0)
  }
  // In the last season there is nothing to keep fighters for, and a slim chance beats none.
  if (seasonsLeft(view) > 0) return
  for (const opening of pad.openings('intercept')) for (const role of FIGHTERS) pad.send(opening, role, ALL)
}

/** Flies only if that should spoil a well-supported attack, since support is lost with the ground. */
function support(pad: Pad, opening: Opening): void {
  const spare = pad.spare(opening, 'army')
  const likely = { army: 4, reserve: 2 }
  const chance = (flown: number): number => forecastAttack(pad.view, opening.index, likely, flown)
  if (chance(0) - chance(spare) > 0.25) pad.send(opening, 'army', spare)
}

function strike(pad: Pad, random: Random): void {
  for (const opening of shuffled(random, pad.openings('strike'))) {
    pad.send(opening, 'kamikazes', ALL)
    pad.send(opening, 'naval', ALL)
  }
}

/** What a target still has to lose, beyond its points. */
function stakeIn({ setting, war }: View, target: number): number {
  const { plant, firestorm } = war.targets[target] ?? {}
  return (setting.targets[target]?.city && !firestorm ? 2 : 0) + (plant && plant !== 'destroyed' ? 2 : 0)
}

function rebase({ view, orders }: Pad, random: Random): void {
  const { airfields, targets, sectors } = view.setting
  const stakes = [
    ...targets.map((place, target) => ({ place, stake: stakeIn(view, target) + place.value / 20 })),
    ...sectors.flatMap((_, sector) => {
      const place = objectiveOf({ ...view, now: view.now + 1 }, sector)
      return place ? { place, stake: 6 } : []
    }),
  ]
  orders.basing = airfields.map(({ name }, airfield) => {
    const covered = stakes.filter(({ place }) => axisRoute(view, place).airfield === airfield)
    const stake = sumOf(covered, (each) => each.stake)
    return { airfield: name, share: Math.min(20, Math.round((stake * (2 + random(4))) / 8)) }
  })
}

function produce(pad: Pad): void {
  const { view, orders } = pad
  const { setting, war, own } = view
  const left = seasonsLeft(view)
  const damaged = setting.targets.filter((_, target) => war.targets[target]?.plant === 'damaged')
  const repair = damaged.slice(0, pad.affords('repair')).map(({ name }) => name)
  if (repair.length > 0) orders.repair = repair
  if (left === 0) {
    if (setting.navalTraining > 0) pad.build('army', ALL)
    return
  }
  pad.build('kamikazes', ALL)
  pad.build('jets', ALL)
  pad.research('airDefence', 2)
  pad.build('interceptors', 3)
  if (left > 2) pad.research('jets', 1)
  if (left > 2) pad.research('radar', 1)
  pad.build('interceptors', ALL)
  pad.build('army', ALL)
  pad.research('airDefence', ALL)
  const flak = setting.targets
    .filter((_, target) => stakeIn(view, target) > 0 && (own.flak[target] ?? 0) < FLAK.aTarget)
    .sort((a, b) => b.value - b.defence - (a.value - a.defence))
    .slice(0, Math.min(FLAK.aSeason, pad.affords('flak')))
  if (flak.length > 0) orders.flak = flak.map(({ name }) => name)
}

export function planDefence(pad: Pad, random: Random): void {
  for (const opening of pad.openings('support')) support(pad, opening)
  intercept(pad)
  strike(pad, random)
  produce(pad)
  rebase(pad, random)
}
