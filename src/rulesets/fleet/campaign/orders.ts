import { z } from 'zod'
import type { Frozen, Refusal } from '../../../engine/ruleset.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { counted } from '../knowledge/phrases.ts'
import { MAX_FORCES, MAX_SHIPS_IN_FORCE } from '../model/ships.ts'
import { byId } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import { operates } from '../odds/decks.ts'
import { ordersSchema } from '../orders/schema.ts'
import { type CampaignView, type Entry, type Field, type Status, unitsOfType } from './book.ts'

const MAX_AIR_GROUPS = 200
const id = z.string().max(80)

const musterSchema = z.strictObject({
  forces: z
    .array(z.strictObject({ name: id, ships: z.array(id).min(1).max(MAX_SHIPS_IN_FORCE) }))
    .max(MAX_FORCES)
    .describe('Each takes the name of one of `campaign.book.stations`, and starts there'),
  air: z
    .array(z.strictObject({ deck: id, aircraft: id, units: z.int().min(1).max(100) }))
    .max(MAX_AIR_GROUPS)
    .describe('Units from the pool, and the carrier or base that each group starts on'),
  giveUp: z.array(id).max(MAX_SHIPS_IN_FORCE).optional().describe('The ships that `campaign.book.toll` costs'),
})
export type Muster = Frozen<z.infer<typeof musterSchema>>

export const fleetOrdersSchema = ordersSchema.extend({
  muster: musterSchema
    .optional()
    .describe('Before each battle of a campaign, and alone: what sails. Left out, the staff musters'),
})
export type FleetOrders = Frozen<z.infer<typeof fleetOrdersSchema>>

const WHY_NOT_READY: Record<Exclude<Status, 'ready'>, string> = {
  expected: 'has yet to arrive',
  absent: 'takes no part in this campaign',
  spent: 'may not sail again',
  'in dock': 'is in dock',
  sunk: 'has been sunk',
}

/** A light or escort carrier counts as half. */
export function carrierWeight(ship: Entry): number {
  if (!isCarrier(ship)) return 0
  return ship.class === 'CV' ? 1 : 0.5
}

/** A carrier that keeps her own aircraft is bought with them. Floatplanes are free. */
export function priceOf({ campaign }: CampaignView, ship: Entry): number {
  const { prices } = campaign.terms
  const units = isCarrier(ship) && ship.keepsAir ? sumOf(ship.air, (group) => group.units) : 0
  return (prices.ships[ship.class] ?? 0) + units * prices.air
}

export function shipsIn({ campaign }: CampaignView, muster: Pick<Muster, 'forces'>): Entry[] {
  return muster.forces.flatMap(({ ships }) => ships.flatMap((ship) => byId(campaign.book.ships, ship) ?? []))
}

export function costOf(view: CampaignView, muster: Muster): { points: number; carriers: number } {
  const ships = shipsIn(view, muster)
  const air = sumOf(muster.air, ({ units }) => units) * view.campaign.terms.prices.air
  return { points: sumOf(ships, (ship) => priceOf(view, ship)) + air, carriers: sumOf(ships, carrierWeight) }
}

/** The transports of a convoy are sent by the dice. */
export function goesByLot({ campaign, own }: CampaignView, ship: Entry): boolean {
  return ship.class === 'TRS' && campaign.terms.sides[own.side].convoy !== null
}

/** Why a ship cannot sail with the force of this name, or null. */
export function whyNotWith(view: CampaignView, ship: Entry, name: string): string | null {
  const station = view.campaign.book.stations.find((each) => each.name === name)
  if (ship.status !== 'ready') return `${ship.name} ${WHY_NOT_READY[ship.status]}.`
  if (goesByLot(view, ship)) return `${ship.name} sails only if she is drawn for the convoy.`
  if (isCarrier(ship) && !station?.carriers) return `${name} starts in waters that are closed to carriers.`
  return ship.class === 'TRS' && !station?.transports ? `Transports do not start with ${name}.` : null
}

/** The carriers and bases that take aircraft from the pool. */
export function decksFor(view: CampaignView, muster: Pick<Muster, 'forces'>): (Entry | Field)[] {
  return [...shipsIn(view, muster), ...view.campaign.book.bases].filter(({ keepsAir }) => !keepsAir)
}

export function canOperate({ setting }: CampaignView, deck: Entry | Field, aircraft: string): boolean {
  const type = setting.aircraft.find(({ name }) => name === aircraft)
  return type !== undefined && operates('kind' in deck ? { ship: null, base: deck } : { ship: deck, base: null }, type)
}

export function unitsOn(muster: Pick<Muster, 'air'>, deck: { readonly id: string }): number {
  return sumOf(muster.air, (group) => (group.deck === deck.id ? group.units : 0))
}

function checkForces(view: CampaignView, muster: Muster): Refusal[] {
  const { stations, ships: roster } = view.campaign.book
  const named = new Set<string>()
  const taken = new Set<string>()
  return muster.forces.flatMap(({ name, ships }, place) => {
    const refuse = (reason: string, ...path: (string | number)[]): Refusal => ({
      path: ['forces', place, ...path],
      reason,
    })
    if (!stations.some((station) => station.name === name)) return refuse(`You have no force called ${name}.`, 'name')
    if (named.has(name)) return refuse(`${name} is formed twice.`, 'name')
    named.add(name)
    return ships.flatMap((id, berth) => {
      const ship = byId(roster, id)
      if (!ship) return refuse(`You have no ship ${id}.`, 'ships', berth)
      const reason =
        (taken.has(id) && `${ship.name} is mustered twice.`) ||
        (muster.giveUp?.includes(id) && `${ship.name} is given up as sunk.`) ||
        whyNotWith(view, ship, name)
      taken.add(id)
      return reason ? refuse(reason, 'ships', berth) : []
    })
  })
}

function checkAir(view: CampaignView, muster: Muster): Refusal[] {
  const { book } = view.campaign
  const decks = decksFor(view, muster)
  return muster.air.flatMap(({ deck: id, aircraft }, place) => {
    const refuse = (field: string, reason: string): Refusal => ({ path: ['air', place, field], reason })
    const deck = byId([...book.ships, ...book.bases], id)
    const soFar = { air: muster.air.slice(0, place + 1) }
    const have = unitsOfType(book.pool, aircraft)
    if (!deck) return refuse('deck', `You have no carrier or base ${id}.`)
    if (deck.keepsAir) return refuse('deck', `${deck.name} takes no aircraft from the pool.`)
    if (!decks.includes(deck)) return refuse('deck', `${deck.name} is in no force.`)
    if (unitsOfType(soFar.air, aircraft) > have)
      return refuse('units', `The pool has ${counted(have, `${aircraft} unit`)}.`)
    if (!canOperate(view, deck, aircraft)) return refuse('aircraft', `${deck.name} cannot operate the ${aircraft}.`)
    return unitsOn(soFar, deck) > deck.hangar
      ? refuse('units', `${deck.name} holds ${counted(deck.hangar, 'unit')}.`)
      : []
  })
}

function checkToll({ campaign }: CampaignView, { giveUp = [] }: Muster): Refusal[] {
  const { toll, ships } = campaign.book
  const count = toll?.count ?? 0
  if (giveUp.length === count && toll?.ships.filter((ship) => giveUp.includes(ship)).length === count) return []
  if (!toll) return giveUp.length > 0 ? [{ path: ['giveUp'], reason: 'No ship has to be given up.' }] : []
  const names = toll.ships.map((ship) => byId(ships, ship)?.name).join(', ')
  return [{ path: ['giveUp'], reason: `Submarines have sunk ${count} of these. Say which: ${names}.` }]
}

function checkBudget(view: CampaignView, muster: Muster): Refusal[] {
  const { points, carriers } = view.campaign.book
  const cost = costOf(view, muster)
  return [
    points !== null && cost.points > points && `This costs ${cost.points} points, and you have ${points}.`,
    carriers !== null &&
      cost.carriers > carriers &&
      `These count as ${cost.carriers} carriers, and you may send ${carriers}.`,
  ].flatMap((reason) => (reason ? { path: [], reason } : []))
}

/** Every reason to refuse a muster. The paths start within it. */
export function checkMuster(view: CampaignView, muster: Muster): Refusal[] {
  return [checkToll, checkForces, checkAir, checkBudget].flatMap((check) => check(view, muster))
}

export function checkMusterTurn(view: CampaignView, { muster, ...rest }: FleetOrders): Refusal[] {
  const early = Object.keys(rest)
    .sort()
    .map((field) => ({ path: [field], reason: 'The battle has not begun. Send only a muster.' }))
  const refusals = muster ? checkMuster(view, muster) : []
  return [...early, ...refusals.map(({ path, reason }) => ({ path: ['muster', ...path], reason }))]
}
