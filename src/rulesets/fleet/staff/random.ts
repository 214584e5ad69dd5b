import { anyOf, type Random } from '../../../engine/dice.ts'
import { type Hex, hexesWithin } from '../../../tabletop/hex.ts'
import { type AirUnit, aimSchema, type Objective, type Target, wavesSchema } from '../model/air.ts'
import { onChart } from '../model/chart.ts'
import { alertSchema } from '../model/intelligence.ts'
import { engagementSchema, type Force, submarineMissionSchema } from '../model/ships.ts'
import { idsOf, shipsOf } from '../model/side.ts'
import { PAYLOADS } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { canBeOrdered, decksOf } from '../odds/decks.ts'
import { check } from '../orders/check.ts'
import { deployed } from '../orders/deployment.ts'
import type { Command, Orders } from '../orders/schema.ts'

const MOST_COMMANDS = 12
const LONGEST_RUN = 12
const TURNS_PER_RETREAT = 20

/** One command of any kind, with fields drawn at random. It may well be illegal. */
function anyCommand(view: View, random: Random): Command | undefined {
  const { own } = view
  const one = <T>(items: readonly T[]): T => anyOf(random, items) as T
  const some = <T>(items: readonly T[]): T[] => items.filter(() => random(2) === 1)
  const toss = (): boolean => random(2) === 1
  const idOf = (items: readonly { readonly id: string }[]): string => anyOf(random, items)?.id ?? ''
  const sector = (): { bearing: number; arc: number } => ({ bearing: random(360) - 1, arc: 30 * random(12) })

  const fleet: Force | undefined = anyOf(random, own.forces)
  const force = fleet?.id ?? ''
  const places = [own.brief.enemyExpected, ...[...own.contacts, ...own.enemyBases, ...own.forces].map(({ hex }) => hex)]
  const anyHex = (): Hex =>
    one(hexesWithin(one(places), random(4) - 1).filter((hex) => onChart(view.setting.chart, hex)))
  const targets: Target[] = [
    ...own.contacts.map(({ id }) => ({ kind: 'contact', id }) as const),
    ...own.enemyBases.map(({ id }) => ({ kind: 'base', id }) as const),
  ]
  const condition: Objective = { kind: 'first-contact', within: random(7), of: toss() ? 'anything' : 'carriers' }

  const free = own.units.filter((unit) => canBeOrdered(view, unit))
  const leader: AirUnit | undefined = anyOf(random, free)
  const mixed = random(3) === 1
  const squadron = free.filter((unit) => unit.deck === leader?.deck && (mixed || unit.aircraft === leader.aircraft))
  const units = [...new Set([leader?.id ?? '', ...idsOf(some(squadron))])]
  const payloads = leader && random(4) === 1 ? { [leader.aircraft]: one(PAYLOADS) } : {}
  const posts = [...own.forces, ...own.bases]

  const strike = (): Command => {
    const style = { aim: one(aimSchema.options), waves: one(wavesSchema.options), priority: toss() }
    return { type: 'strike', units, target: one([...targets, ...targets, condition]), payloads, ...style }
  }
  const course = (): Command => ({ type: 'course', force, waypoints: Array.from({ length: random(3) - 1 }, anyHex) })
  const search = (): Command => ({
    type: 'search',
    units,
    ...sector(),
    repeat: toss(),
    ...(toss() && { radius: random(9) }),
  })
  const makers: (() => Command | undefined)[] = [
    ...[strike, strike, strike, course, course, search, search],
    () => ({ type: 'cap', units, repeat: toss(), ...(toss() && { cover: idOf(posts) }) }),
    () => ({ type: 'long-range-cap', units, cover: idOf(posts) }),
    () => ({ type: 'asw', units }),
    () => ({ type: 'transfer', units, to: idOf(decksOf(view)) }),
    () => ({ type: 'reserve', units, payloads }),
    () => ({ type: 'stand-down', units }),
    () => ({ type: 'priority', mission: idOf(own.missions), priority: toss() }),
    () => ({ type: 'recall', flight: idOf(own.flights) }),
    () => (targets.length > 0 ? { type: 'retarget', flight: idOf(own.flights), target: one(targets) } : undefined),
    () => {
      const ships = fleet ? idsOf(some(shipsOf(own, fleet))) : []
      return ships.length > 0 ? { type: 'detach', force, ships, waypoints: [anyHex()] } : undefined
    },
    () => ({ type: 'merge', force, into: idOf(own.forces) }),
    () => {
      const doctrine = {
        engagement: one(engagementSchema.options),
        hunters: random(3) - 1,
        economical: random(4) === 1,
      }
      return { type: 'doctrine', force, ...doctrine, scramble: toss(), floatplanes: toss() ? sector() : null }
    },
    () => ({ type: 'base-doctrine', base: idOf(own.bases), scramble: toss() }),
    () => ({ type: 'seaplane-base', force }),
    () => ({
      type: 'patrol',
      submarine: idOf(own.patrols),
      hex: anyHex(),
      mission: one(submarineMissionSchema.options),
    }),
  ]
  return one(makers)()
}

/** Legal orders with no plan behind them: a sparring partner, and a test of everything that a player might send. */
export function randomOrders(before: View, random: Random): Orders {
  const deploy = before.own.zones.flatMap(({ force, hexes }) =>
    random(2) === 1 ? { force, hex: anyOf(random, hexes) as Hex } : [],
  )
  const view = deployed(before, deploy)
  const commands: Command[] = []
  for (let tries = random(MOST_COMMANDS); tries > 0; tries--) {
    const command = anyCommand(view, random)
    if (command && check(view, { commands: [...commands, command] }).length === 0) commands.push(command)
  }
  const retire = random(TURNS_PER_RETREAT) === 1 ? idsOf(view.own.forces).slice(-1) : []
  return {
    ...(deploy.length > 0 && { deploy }),
    ...(retire.length > 0 && check(view, { commands, retire }).length === 0 && { retire }),
    commands,
    ...(random(2) === 1 && { until: view.now + random(LONGEST_RUN) }),
    ...(random(8) === 1 && { alerts: alertSchema.options.filter((alert) => alert === 'dawn' || random(3) > 1) }),
  }
}
