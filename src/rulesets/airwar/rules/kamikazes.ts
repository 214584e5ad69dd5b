import type { Roll } from '../../../engine/turn.ts'
import { sumOf, tally } from '../../../tabletop/tally.ts'
import { rollOn } from '../../../tabletop/throws.ts'
import type { Battle, ShipAttack } from '../knowledge/messages.ts'
import { type Flight, flightOf, sizeOf } from '../model/values.ts'
import { inTheOpen } from '../odds/air-combat.ts'
import { tollOn } from '../odds/losses.ts'
import {
  afloat,
  attackBonus,
  type Berth,
  conditionAfter,
  kamikazePool,
  prizeAmong,
  SHIPS,
  totalOf,
} from '../odds/naval.ts'
import { WARFARE } from '../odds/tables.ts'
import { conversionOf } from '../orders/means.ts'
import { missionAt, type Orders, stationOf } from '../orders/schema.ts'
import { fire, lose, occasion, reveal, type Table, tell, tellBoth, trueLevels } from '../table.ts'
import { fight } from './air-combat.ts'

export function convert({ state, emit }: Table, answer: Orders): void {
  const { army = 0, naval = 0, unbuilt = 0 } = answer.convert ?? {}
  const { formed, ready } = conversionOf({ setting: state.setting, own: state.sides.axis }, answer)
  if (army + naval + unbuilt > 0) emit({ type: 'converted', army, naval, unbuilt, formed, ready })
}

function attackShip(table: Table, ship: Berth, air: Flight, rolls: Roll[]): ShipAttack {
  const { total, modifiers } = attackBonus(
    air.kamikazes ?? 0,
    air.naval ?? 0,
    table.state.sides.axis.kamikazes.generation,
  )
  const totalFor = (values: readonly number[]): number => sumOf(values, Number) + total
  const thrown = table.roll(
    { ...occasion(table, 'axis', 'naval attack', ship.name), sides: 6, count: 2, modifiers: [...modifiers] },
    (values) => `${totalFor(values)} on ${ship.name}, where ${SHIPS[ship.class].defence} damages`,
  )
  rolls.push(thrown)
  const condition = conditionAfter(ship, totalFor(thrown.values))
  if (condition !== 'afloat') table.emit({ type: 'ship-hit', group: ship.group, ship: ship.place, condition })
  return { ship: ship.name, air, condition }
}

/** Each kamikaze picks a ship by lot. Naval squadrons go together for the most valuable. */
function attackShips(table: Table, ships: readonly Berth[], air: Flight, where: string, rolls: Roll[]): ShipAttack[] {
  const lots = ships.map((ship) => [ship, 1] as const)
  const picks = Array.from({ length: ships.length > 0 ? (air.kamikazes ?? 0) : 0 }, () => {
    const pick = rollOn(table.roll, occasion(table, 'axis', 'kamikaze’s target', where), lots, ({ name }) => name)
    rolls.push(...pick.rolls)
    return pick.entry
  })
  const prize = prizeAmong(ships)
  return ships.flatMap((ship) => {
    const on: Flight = {
      kamikazes: picks.filter((pick) => pick === ship).length,
      naval: ship === prize ? air.naval : 0,
    }
    return sizeOf(on) > 0
      ? attackShip(
          table,
          ship,
          flightOf((role) => on[role] ?? 0),
          rolls,
        )
      : []
  })
}

/** A strike fights through air cover, combat air patrol and the ships' guns. No kamikaze comes back. */
function strike(table: Table, station: string, group: number, name: string, air: Flight, patrol: Flight): void {
  const levels = trueLevels(table)
  const ships = afloat(table.state, group)
  const stock = table.state.sides.axis.air.kamikazes
  const [battles, rolls]: [Battle[], Roll[]] = [[], []]
  let flying = air
  for (const role of ['army', 'naval'] as const) {
    const isCap = role === 'naval'
    const engagement = inTheOpen({ [role]: patrol[role] ?? 0 }, flying, levels, isCap)
    const met = fight(table, engagement, `${isCap ? 'patrol' : 'cover'} at ${station}`)
    if (met.battle) battles.push(met.battle)
    rolls.push(...met.rolls)
    flying = met.left.axis
  }

  const guns = sizeOf(flying) > 0 ? totalOf(ships, 'guns') : 0
  const bonus = tally(0, [['air defence', levels.allies.airDefence]])
  const shot = fire(table, occasion(table, 'allies', 'ships’ guns', station), WARFARE, guns, bonus)
  const { lost, aborted, left } = tollOn(flying, shot.result)
  lose(table, 'axis', lost)
  rolls.push(...shot.rolls)
  if (guns > 0) reveal(table, 'axis', ['airDefence'])

  const attacks = attackShips(table, ships, left, station, rolls)
  const shotDown = stock - table.state.sides.axis.air.kamikazes
  lose(table, 'axis', { kamikazes: (air.kamikazes ?? 0) - shotDown })
  const barrage = { guns, flak: { lost, aborted }, reached: sizeOf(left) }
  tellBoth(table, { kind: 'strike', data: { station, group: name, air, battles, ...barrage, attacks } }, rolls)
}

export function flyStrikes(table: Table, plan: Orders, answer: Orders): void {
  const { setting, sides } = table.state
  for (const [station, place] of setting.stations.entries()) {
    const air = missionAt(answer, 'strike', place.name)?.air
    const group = setting.groups.findIndex((_, each) => stationOf(plan, setting.groups, each) === station)
    const name = setting.groups[group]?.name as string
    if (air) strike(table, place.name, group, name, air, missionAt(plan, 'patrol', name)?.air ?? {})
  }
  const own = sides.axis
  const { formed } = own.kamikazes
  if (formed > 0 && formed === kamikazePool({ setting, own }) && own.pool.kamikazes === 0) {
    table.emit({ type: 'generation-spent' })
    const data = { pool: kamikazePool({ setting, own }), bonus: own.kamikazes.generation }
    tell(table, 'axis', { kind: 'generation', data })
  }
}
