import { anyOf, type Random } from '../../../engine/dice.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { rulesOf } from '../model/scenario.ts'
import { MAX_SHIPS_IN_FORCE } from '../model/ships.ts'
import { idsOf, theOne } from '../model/side.ts'
import { enemyOf, isCarrier, isSurfaceShip, type ShipClass } from '../model/values.ts'
import { isDistant } from '../odds/decks.ts'
import { type CampaignView, type Entry, type Field, less, unitsOfType } from './book.ts'
import { formForces } from './formation.ts'
import {
  canOperate,
  carrierWeight,
  checkMuster,
  costOf,
  decksFor,
  goesByLot,
  type Muster,
  priceOf,
  unitsOn,
  whyNotWith,
} from './orders.ts'

/** The order in which escorts are bought, over and over. */
const ESCORTS: readonly ShipClass[] = ['DD', 'DD', 'CA', 'DD', 'DD', 'BB', 'CL', 'CA']
/** A ship that would give the enemy a greater prize than this stays at home. */
const GREATEST_RISK = 20

function battlesLeft({ campaign }: CampaignView): number {
  return campaign.terms.battles.length - campaign.battle
}

/** An even share of all that the side has and will be given. */
function budgetOf(view: CampaignView): number {
  const { book, terms, battle } = view.campaign
  if (book.points === null) return Number.POSITIVE_INFINITY
  const toCome = sumOf(terms.sides[view.own.side].points?.slice(battle + 1) ?? [], (points) => points)
  return Math.min(book.points, (book.points + toCome) / battlesLeft(view))
}

/** Surface ships go before carriers, and then the cheapest. */
function planToll(view: CampaignView): string[] {
  const { toll, ships } = view.campaign.book
  const choice = toll?.ships.map((id) => theOne(ships, id)) ?? []
  choice.sort((a, b) => carrierWeight(a) - carrierWeight(b) || priceOf(view, a) - priceOf(view, b))
  return idsOf(choice.slice(0, toll?.count))
}

/** Ships that can sail in only one battle are kept for the last, which decides the campaign. */
function isWorthSending(view: CampaignView, ship: Entry): boolean {
  const { restrictions } = view.campaign.terms.sides[view.own.side]
  const kept = battlesLeft(view) > 1 && restrictions.some(({ ships, once }) => once && ships.includes(ship.id))
  const risky = rulesOf(view.setting, 'prize').some((rule) => rule.ship === ship.name && rule.points > GREATEST_RISK)
  return !kept && !risky && !goesByLot(view, ship) && ship.status === 'ready'
}

/** Where ships sail once, each battle has its share of every kind. Those that submarines may sink in port go now. */
function shareOf(view: CampaignView, ships: readonly Entry[]): Entry[] {
  const { sides } = view.campaign.terms
  const atRisk = sides[enemyOf(view.own.side)].events.flatMap((chance) =>
    chance.event === 'sinking' ? chance.ships : [],
  )
  const urgent = ships.filter(({ id }) => atRisk.includes(id))
  const share = Math.ceil(ships.length / (sides[view.own.side].sailOnce ? battlesLeft(view) : 1))
  return [...new Set([...urgent, ...ships])].slice(0, Math.max(share, urgent.length))
}

function chooseCarriers(view: CampaignView, ready: readonly Entry[], boldness: number): Entry[] {
  const left = view.campaign.book.carriers ?? Number.POSITIVE_INFINITY
  const allowed = Math.min(left, left / battlesLeft(view) + boldness)
  const chosen: Entry[] = []
  for (const ship of shareOf(view, ready.filter(isCarrier))) {
    const all = [...chosen, ship]
    if (sumOf(all, carrierWeight) <= allowed && sumOf(all, (each) => priceOf(view, each)) <= budgetOf(view))
      chosen.push(ship)
  }
  return chosen
}

/** Each deck has its usual group, the distant bases last. Then what is left fills them, a unit of each type in turn. */
function stationAir(view: CampaignView, decks: readonly (Entry | Field)[], points: number): Muster['air'] {
  const { book, terms } = view.campaign
  const air: { deck: string; aircraft: string; units: number }[] = []
  function station(deck: Entry | Field, aircraft: string, wanted: number): boolean {
    const affordable =
      terms.prices.air > 0 ? Math.floor(points / terms.prices.air) - sumOf(air, ({ units }) => units) : wanted
    const units = Math.min(
      wanted,
      affordable,
      deck.hangar - unitsOn({ air }, deck),
      unitsOfType(less(book.pool, air), aircraft),
    )
    if (units <= 0 || !canOperate(view, deck, aircraft)) return false
    const group = air.find((each) => each.deck === deck.id && each.aircraft === aircraft)
    if (group) group.units += units
    else air.push({ deck: deck.id, aircraft, units })
    return true
  }

  const inOrder = decks.toSorted((a, b) => Number(isDistant(view, a.id)) - Number(isDistant(view, b.id)))
  for (const deck of inOrder) for (const { aircraft, units } of deck.air) station(deck, aircraft, units)
  for (const deck of inOrder) {
    for (let placed = true; placed;) placed = book.pool.filter(({ aircraft }) => station(deck, aircraft, 1)).length > 0
  }
  return air
}

function chooseEscorts(view: CampaignView, ready: readonly Entry[], points: number): Entry[] {
  const queue = [...new Set(ESCORTS)].flatMap((wanted) =>
    shareOf(
      view,
      ready.filter((ship) => ship.class === wanted),
    ),
  )
  const chosen: Entry[] = []
  for (let turn = 0; queue.length > 0; turn++) {
    const next = queue.findIndex((ship) => ship.class === ESCORTS[turn % ESCORTS.length])
    const [ship] = next < 0 ? [] : queue.splice(next, 1)
    if (ship && sumOf([...chosen, ship], (each) => priceOf(view, each)) <= points) chosen.push(ship)
  }
  return chosen
}

/** The staff's muster: carriers first, then their aircraft, then escorts. Without dice it takes no chances. */
export function planMuster(view: CampaignView, random?: Random): Muster {
  const giveUp = planToll(view)
  const ready = view.campaign.book.ships.filter((ship) => isWorthSending(view, ship) && !giveUp.includes(ship.id))
  const carriers = chooseCarriers(view, ready, random ? (random(2) - 1) / 2 : 0)
  const auxiliaries = ready.filter((ship) => !isCarrier(ship) && !isSurfaceShip(ship) && priceOf(view, ship) === 0)
  const core = { forces: formForces(view, [...carriers, ...auxiliaries]), air: [] }
  const air = stationAir(view, decksFor(view, core), budgetOf(view) - costOf(view, core).points)
  const escorts = chooseEscorts(view, ready, budgetOf(view) - costOf(view, { ...core, air }).points)
  const forces = formForces(view, [...carriers, ...auxiliaries, ...escorts])
  return { forces, air, ...(giveUp.length > 0 && { giveUp }) }
}

/** A legal muster with no plan behind it. */
export function randomMuster(view: CampaignView, random: Random): Muster {
  const { book } = view.campaign
  const giveUp = planToll(view)
  let muster: Muster = { forces: [], air: [], ...(giveUp.length > 0 && { giveUp }) }
  const attempt = (change: Partial<Muster>): void => {
    if (checkMuster(view, { ...muster, ...change }).length === 0) muster = { ...muster, ...change }
  }
  for (const ship of book.ships.filter((each) => random(isCarrier(each) ? 2 : 4) === 1)) {
    const name = random(2) === 1 ? ship.force : (anyOf(random, book.stations)?.name ?? ship.force)
    const company = muster.forces.find((force) => force.name === name)?.ships ?? []
    if (company.length >= MAX_SHIPS_IN_FORCE || whyNotWith(view, ship, name)) continue
    attempt({
      forces: [...muster.forces.filter((force) => force.name !== name), { name, ships: [...company, ship.id] }],
    })
  }
  for (const deck of decksFor(view, muster)) {
    for (const { aircraft, units } of book.pool.filter(() => random(2) === 1)) {
      attempt({ air: [...muster.air, { deck: deck.id, aircraft, units: random(Math.min(units, deck.hangar)) }] })
    }
  }
  return muster
}
