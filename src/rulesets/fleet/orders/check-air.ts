import { distance } from '../../../tabletop/hex.ts'
import { type AirUnit, isInPlay, isOn } from '../model/air.ts'
import { byId, hexOf, nameOf, shipById, targetHex, unitById, unitsOf } from '../model/side.ts'
import { isSurfaceShip, type Load } from '../model/values.ts'
import { aircraftOf, type View } from '../model/view.ts'
import { deckOf, isAutomatic, isDistant, isFlightDeck, operates, roomOn, takesLandings } from '../odds/decks.ts'
import { againstOf, canHarm, enduranceOf, loadOf, searchRadius, strikeRadius } from '../odds/range.ts'
import { type MissionCommand, payloadChoices, payloadFor, strikeDistance } from './arming.ts'
import type { Fault } from './check.ts'
import type { NavalCommand } from './check-naval.ts'
import { pendingRaid, replacesRaid } from './raid.ts'
import type { Command, CommandOf } from './schema.ts'

export type AirCommand = Exclude<Command, NavalCommand>

const DOING: Record<MissionCommand['type'], string> = {
  cap: 'fly CAP',
  asw: 'hunt submarines',
  search: 'search',
  strike: 'attack that target',
  transfer: 'transfer',
  reserve: 'be armed',
}

function label(view: View, unit: AirUnit): string {
  return `${unit.aircraft} unit ${unit.id} of ${nameOf(view.own, unit.deck)}`
}

function loadFor(view: View, unit: AirUnit, command: MissionCommand): Load {
  return loadOf(view, unit, payloadFor(view, unit, command)) as Load
}

function checkPayloads(view: View, units: readonly AirUnit[], command: MissionCommand): Fault | null {
  const named = 'payloads' in command ? Object.keys(command.payloads ?? {}).sort() : []
  const absent = named.find((aircraft) => !units.some((unit) => unit.aircraft === aircraft))
  if (absent !== undefined) return ['payloads', `None of these units is a ${absent}.`]
  for (const unit of units) {
    const choices = payloadChoices(view, unit, command)
    const payload = payloadFor(view, unit, command)
    if (choices.length === 0 || !payload) return ['units', `The ${unit.aircraft} cannot ${DOING[command.type]}.`]
    if (!choices.includes(payload)) return ['payloads', `For this the ${unit.aircraft} takes ${choices.join(' or ')}.`]
  }
  return null
}

function checkDistance(view: View, units: readonly AirUnit[], field: string, doing: string): Fault | null {
  const far = units.find((unit) => isDistant(view, unit.deck))
  return far ? [field, `${nameOf(view.own, far.deck)} is too far off for its aircraft to ${doing}.`] : null
}

function checkStrike(view: View, units: readonly AirUnit[], command: CommandOf<'strike'>): Fault | null {
  if (new Set(units.map((unit) => hexOf(view.own, unit.deck))).size > 1) {
    return ['units', 'The units of one strike must all fly from one hex.']
  }
  if (command.target.kind !== 'base' && units.every((unit) => payloadFor(view, unit, command) === 'drop-tanks')) {
    return ['units', 'A strike on ships needs bombs or torpedoes.']
  }
  for (const unit of units) {
    const hexes = strikeDistance(view, unit, command)
    const radius = strikeRadius(loadFor(view, unit, command))
    if (hexes === undefined) return ['target', 'You know of no such target.']
    if (hexes > radius) return ['target', `That is ${hexes} hexes, and the ${unit.aircraft} reaches ${radius}.`]
  }
  return command.target.kind === 'base' ? null : checkDistance(view, units, 'target', 'attack ships')
}

function checkFlight(view: View, command: CommandOf<'recall' | 'retarget'>): Fault | null {
  const flight = byId(view.own.flights, command.flight)
  if (!flight) return ['flight', `You have no flight ${command.flight} in the air.`]
  if (isOn(flight, 'strike') && flight.task.forced) return ['flight', 'The scenario requires this raid to be flown.']
  if (unitsOf(view.own, flight).some((unit) => isAutomatic(view, unit)))
    return ['flight', 'That flight flies its own search.']
  if (command.type === 'recall') {
    const homeward = isOn(flight, 'return') && flight.task.reason === 'landing'
    return homeward ? ['flight', 'That flight is already coming in to land.'] : null
  }
  if (!isOn(flight, 'strike')) return ['flight', 'Only a strike on its way out can take a new target.']
  if (targetHex(view.own, command.target) === undefined) return ['target', 'You know of no such target.']
  const armed = unitsOf(view.own, flight).some((unit) => canHarm(view, unit, againstOf(command.target)))
  if (!armed) return ['target', 'That strike carries nothing that can harm such a target.']
  return command.target.kind === 'base'
    ? null
    : checkDistance(view, unitsOf(view.own, flight), 'target', 'attack ships')
}

/** Checks air commands one after another, remembering the units and flights that the earlier ones named. */
export function airCommandChecker(view: View, all: readonly Command[]): (command: AirCommand) => Fault | null {
  const { own } = view
  const raid = pendingRaid(view)
  const newRaid = all.find((command) => replacesRaid(raid, command))
  const named = new Set<string>()
  const arriving = new Map<string, number>()

  function whyUnavailable(unit: AirUnit, command: AirCommand): string | null {
    if (named.has(unit.id)) return 'is named twice in these orders'
    if (!isInPlay(unit)) return `is ${unit.place}`
    if (isAutomatic(view, unit)) return 'flies its own searches'
    if (unit.state === 'damaged') return 'is damaged'
    if (raid && !newRaid && unit.mission === raid.mission.id) return 'must fly the dawn raid'
    if (command.type !== 'stand-down' && !deckOf(view, unit.deck)) return 'has no deck to fly from'
    return null
  }

  function checkCover(cover: string, from: readonly { hex: number | undefined; endurance: number }[]): Fault | null {
    const post = byId(own.forces, cover) ?? byId(own.bases, cover)
    if (!post) return ['cover', `You have no force or base ${cover}.`]
    if (all.some((command) => command.type === 'merge' && command.force === cover)) {
      return ['cover', `${post.name} is merged into another force by these orders.`]
    }
    const tooFar = from.some(({ hex, endurance }) => hex !== undefined && 2 * distance(hex, post.hex) >= endurance)
    return tooFar ? ['cover', `These units cannot reach ${post.name} and come back.`] : null
  }

  function checkTransfer(units: readonly AirUnit[], command: CommandOf<'transfer'>): Fault | null {
    const to = deckOf(view, command.to)
    if (!to || (to.ship && isSurfaceShip(to.ship))) return ['to', `You have no carrier or base ${command.to}.`]
    if (!takesLandings(to)) return ['to', `${to.name} can take no aircraft: ${to.closed}.`]
    for (const unit of units) {
      if (unit.deck === to.id) return ['to', `${label(view, unit)} is there already.`]
      if (!operates(to, aircraftOf(view, unit))) return ['to', `${to.name} cannot operate the ${unit.aircraft}.`]
      if (distance(hexOf(own, unit.deck) ?? to.hex, to.hex) > loadFor(view, unit, command).endurance) {
        return ['to', `The ${unit.aircraft} cannot fly as far as ${to.name}.`]
      }
    }
    const room = roomOn(view, to) - (arriving.get(to.id) ?? 0)
    if (units.length > room) return ['to', `${to.name} has room for ${Math.max(0, room)} more units.`]
    arriving.set(to.id, (arriving.get(to.id) ?? 0) + units.length)
    return null
  }

  function checkMission(units: readonly AirUnit[], command: MissionCommand): Fault | null {
    switch (command.type) {
      case 'cap': {
        const from = units.map((unit) => ({ hex: hexOf(own, unit.deck), ...loadFor(view, unit, command) }))
        return command.cover === undefined ? null : checkCover(command.cover, from)
      }
      case 'asw':
        return units.every((unit) => shipById(own, unit.deck)) ? null : ['units', 'Only ships fly this patrol.']
      case 'search': {
        const radius = Math.min(...units.map((unit) => searchRadius(view, unit)))
        if ((command.radius ?? 0) > radius) return ['radius', `These units search out to ${radius} hexes.`]
        return checkDistance(view, units, 'units', 'search')
      }
      case 'strike':
        if (raid && replacesRaid(raid, command)) {
          const fromCarriers = units.map((unit) => deckOf(view, unit.deck)).every((deck) => deck && isFlightDeck(deck))
          if (command !== newRaid || units.length !== raid.units || !fromCarriers) {
            return ['units', `The dawn raid is one strike of exactly ${raid.units} units from the carriers.`]
          }
        }
        return checkStrike(view, units, command)
      case 'transfer':
        return checkTransfer(units, command)
      case 'reserve':
        return null
    }
  }

  return (command) => {
    if (command.type === 'priority') {
      return byId(own.missions, command.mission) ? null : ['mission', `You have no mission ${command.mission}.`]
    }
    if (command.type === 'recall' || command.type === 'retarget') {
      if (named.has(`flight ${command.flight}`)) return ['flight', 'A flight takes one signal in a turn.']
      named.add(`flight ${command.flight}`)
      return checkFlight(view, command)
    }

    const units: AirUnit[] = []
    for (const id of command.units) {
      const unit = unitById(own, id)
      if (!unit) return ['units', `You have no air unit ${id}.`]
      const why = whyUnavailable(unit, command)
      if (why) return ['units', `${label(view, unit)} ${why}.`]
      named.add(id)
      units.push(unit)
    }
    if (command.type === 'stand-down') return null
    if (command.type !== 'long-range-cap') return checkPayloads(view, units, command) ?? checkMission(units, command)

    const aloft = units.map((unit) => ({ unit, flight: byId(own.flights, unit.flight) }))
    const absent = aloft.find(({ flight }) => flight?.task.kind !== 'cap')
    if (absent) return ['units', `${label(view, absent.unit)} is not on CAP now.`]
    return checkCover(
      command.cover,
      aloft.map(({ unit, flight }) => ({ hex: flight?.hex, endurance: enduranceOf(view, unit) })),
    )
  }
}
