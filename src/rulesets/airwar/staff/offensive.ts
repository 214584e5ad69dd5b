import type { Random } from '../../../engine/dice.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import type { Flight } from '../model/values.ts'
import { armyCovering, forecastAttack, likelyDefenders } from '../odds/forecast.ts'
import { shared } from '../odds/losses.ts'
import { afloat, totalOf } from '../odds/naval.ts'
import { available } from '../orders/means.ts'
import type { Opening } from '../orders/openings.ts'
import { ALL, type Pad, shuffled } from './pad.ts'
import { seasonsLeft, worthOf } from './worth.ts'

const MOST_RAIDS = 4
/** The least gain in the chance of taking an objective for which one more factor is sent. */
const CHANCE_A_FACTOR = 0.03

function attack(pad: Pad, opening: Opening): void {
  const { view } = pad
  const support = armyCovering(view, opening.place)
  const spare = Math.max(pad.spare(opening, 'army'), pad.spare(opening, 'reserve'))
  let best = { army: 0, reserve: 0, worth: -1 }
  for (const reserve of new Set([0, Math.min(spare, support)])) {
    for (let army = 0; army <= Math.min(spare - reserve, pad.spare(opening, 'army')); army++) {
      const chance = (met: number): number => forecastAttack(view, opening.index, { army, reserve }, met)
      const worth = (chance(0) + chance(support)) / 2 - CHANCE_A_FACTOR * (army + reserve)
      if (worth > best.worth) best = { army, reserve, worth }
    }
  }
  pad.mission(opening)
  pad.send(opening, 'army', best.army)
  pad.send(opening, 'reserve', best.reserve)
}

/** Splits the bombers evenly over the number of targets that promises most. A little chance keeps the enemy guessing. */
function chooseRaids(pad: Pad, random: Random): Opening[] {
  const { view } = pad
  const targets = pad.openings('raid').map((opening) => ({ opening, whim: 0.8 + random(40) / 100 }))
  let best = { openings: [] as Opening[], worth: 0 }
  for (let raids = 1; raids <= MOST_RAIDS; raids++) {
    const ranked = targets
      .map(({ opening, whim }) => {
        const share = (role: keyof Flight): number => Math.floor(pad.spare(opening, role) / raids)
        const raid = {
          bombers: share('bombers'),
          interceptors: share('interceptors'),
          armyBombers: share('armyBombers'),
        }
        return {
          opening,
          worth: whim * worthOf(view, opening.index, raid, likelyDefenders(view, opening.index, raids)),
        }
      })
      .sort((a, b) => b.worth - a.worth)
      .slice(0, raids)
    const worth = sumOf(ranked, (raid) => raid.worth)
    if (worth > best.worth) best = { openings: ranked.map(({ opening }) => opening), worth }
  }
  return best.openings
}

function raid(pad: Pad, random: Random): void {
  const chosen = chooseRaids(pad, random)
  for (const role of ['bombers', 'interceptors', 'jets', 'army', 'armyBombers'] as const) {
    const reached = chosen.filter(({ roles }) => roles.includes(role))
    for (const [place, opening] of reached.entries()) {
      const share = Math.ceil(pad.spare(opening, role) / (reached.length - place))
      // A few army escorts make one more kind of aircraft to take the losses.
      pad.send(opening, role, role === 'army' ? Math.floor(share / 4) : share)
    }
  }
}

function guardFleet(pad: Pad): void {
  const patrols = pad.openings('patrol')
  const worths = patrols.map(({ index }) => {
    const ships = afloat(pad.view, index)
    return totalOf(ships, 'worth') + totalOf(ships, 'assault')
  })
  const shares = shared(available(pad.view, pad.orders, 'naval'), worths)
  for (const [place, opening] of patrols.entries()) pad.send(opening, 'naval', shares[place] ?? 0)
}

function produce(pad: Pad): void {
  const left = seasonsLeft(pad.view)
  if (left === 0) return
  pad.build('naval', ALL)
  pad.research('range', left > 1 ? ALL : 0)
  pad.research('bombers', 1)
  pad.build('bombers', 6)
  pad.build('army', 2)
  pad.build('interceptors', 2)
  pad.research('bombers', ALL)
  for (const arm of ['bombers', 'jets', 'interceptors', 'army'] as const) pad.build(arm, ALL)
  pad.research('nationality', ALL)
  pad.research(pad.view.setting.groups.length > 0 ? 'airDefence' : 'general', ALL)
}

export function planOffensive(pad: Pad, random: Random): void {
  for (const opening of shuffled(random, pad.openings('attack'))) attack(pad, opening)
  guardFleet(pad)
  raid(pad, random)
  const seen = ({ index }: Opening): number => pad.view.own.intelligence.airfields[index] ?? 0
  for (const opening of pad.openings('counterair').sort((a, b) => seen(b) - seen(a))) {
    if (seen(opening) > 0 && pad.spare(opening, 'army') >= seen(opening)) pad.send(opening, 'army', ALL)
  }
  for (const opening of pad.openings('patrol')) pad.send(opening, 'army', ALL)
  produce(pad)
}
