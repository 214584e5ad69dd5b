import type { AirUnit } from '../model/air.ts'
import type { Payload } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { againstOf, bestPayload, hexesTo, loadOf, searchRadius, strikePayloads } from '../odds/range.ts'
import { pendingRaid, replacesRaid } from './raid.ts'
import type { CommandOf } from './schema.ts'

/** A command that gives units a mission. */
export type MissionCommand = CommandOf<'cap' | 'asw' | 'search' | 'strike' | 'transfer' | 'reserve'>

/** How far a strike's unit will have to fly. A forced raid is flown from where the carriers will be at dawn. */
export function strikeDistance(view: View, unit: AirUnit, command: CommandOf<'strike'>): number | undefined {
  const raid = pendingRaid(view)
  return raid && replacesRaid(raid, command) ? raid.within : hexesTo(view, unit, command.target)
}

/** The payloads with which a unit could fly a command. None means that it cannot. */
export function payloadChoices(view: View, unit: AirUnit, command: MissionCommand): Payload[] {
  switch (command.type) {
    case 'cap':
    case 'transfer':
      return loadOf(view, unit, command.type) ? [command.type] : []
    case 'search':
      return searchRadius(view, unit) > 0 ? ['scout'] : []
    case 'asw':
      return searchRadius(view, unit) > 0 && strikePayloads(view, unit, 'base').length > 0 ? ['scout'] : []
    case 'strike':
      return strikePayloads(view, unit, againstOf(command.target))
    case 'reserve': {
      const others = (['cap', 'scout'] as const).filter((payload) => loadOf(view, unit, payload))
      return [...new Set([...strikePayloads(view, unit, 'ships'), ...strikePayloads(view, unit, 'base'), ...others])]
    }
  }
}

/** The payload that a command gives a unit: the one that it names for the type, or else the best. */
export function payloadFor(view: View, unit: AirUnit, command: MissionCommand): Payload | undefined {
  const named = 'payloads' in command ? command.payloads?.[unit.aircraft] : undefined
  if (named) return named
  if (command.type !== 'strike') return payloadChoices(view, unit, command)[0]
  return bestPayload(view, unit, againstOf(command.target), strikeDistance(view, unit, command) ?? 0)
}
