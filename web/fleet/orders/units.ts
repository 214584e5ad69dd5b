import type { AirUnit } from '@src/rulesets/fleet/model/air'
import { byId, hexOf } from '@src/rulesets/fleet/model/side'
import type { View } from '@src/rulesets/fleet/model/view'
import { canBeOrdered, deckOf } from '@src/rulesets/fleet/odds/decks'
import { payloadChoices } from '@src/rulesets/fleet/orders/arming'
import type { Command, CommandOf } from '@src/rulesets/fleet/orders/schema'
import type { Hex } from '@src/tabletop/hex'

export type UnitCommand = Extract<Command, { units: unknown }>

export function unitsIn(view: View, command: UnitCommand): AirUnit[] {
  return command.units.flatMap((id) => byId(view.own.units, id) ?? [])
}

/** Where a command's first unit flies from. */
export function originOf(view: View, command: UnitCommand): Hex | undefined {
  return hexOf(view.own, unitsIn(view, command)[0]?.deck ?? '')
}

/** Unless the order says otherwise, patrols repeat and searches do not, nor CAP from a base that must save fuel. */
export function repeats(view: View, command: CommandOf<'cap' | 'asw' | 'search'>): boolean {
  const thrifty = unitsIn(view, command).some(({ deck }) => byId(view.own.bases, deck)?.fuel != null)
  return command.repeat ?? { cap: !thrifty, asw: true, search: false }[command.type]
}

export function namedBy(commands: readonly Command[]): Set<string> {
  return new Set(commands.flatMap((command) => ('units' in command ? command.units : [])))
}

/** The units worth offering for a command, those that are readiest first. `check` still has the last word. */
export function candidatesFor(view: View, command: UnitCommand): AirUnit[] {
  function suits(unit: AirUnit): boolean {
    const task = byId(view.own.flights, unit.flight)?.task.kind
    if (command.type === 'stand-down') return unit.mission !== null || task === 'cap' || task === 'asw'
    if (command.type === 'long-range-cap') return task === 'cap'
    return deckOf(view, unit.deck) !== undefined && payloadChoices(view, unit, command).length > 0
  }
  const wait = (unit: AirUnit): number => ['deck', 'hangar', 'air'].indexOf(unit.place)
  return view.own.units.filter((unit) => canBeOrdered(view, unit) && suits(unit)).sort((a, b) => wait(a) - wait(b))
}

/** Drops the payloads that a change of units or of target has left without meaning. */
export function withoutStrayPayloads(view: View, command: Command): Command {
  if (!('payloads' in command) || !command.payloads) return command
  const units = unitsIn(view, command)
  const kept = Object.entries(command.payloads).filter(([aircraft, payload]) =>
    units.some((unit) => unit.aircraft === aircraft && payloadChoices(view, unit, command).includes(payload)),
  )
  return { ...command, payloads: Object.fromEntries(kept) }
}
