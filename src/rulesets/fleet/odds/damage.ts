import { type Tally, tally } from '../../../tabletop/tally.ts'
import type { Weighted } from '../../../tabletop/throws.ts'
import { damageLevelOf, isWorseThanAtStart, type Ship } from '../model/ships.ts'
import { isCarrier, isSurfaceShip } from '../model/values.ts'

export type Weapon = 'bomb' | 'torpedo' | 'shell'
/** What can cause a critical hit. */
export type Cause = Weapon | 'fire'

/** The highest d10 that passes a damage-control test. */
export function damageControl(ship: Ship, cause: Cause, warned: boolean): Tally {
  return tally(ship.damageControl, [
    ['carrier warned of the strike', +1, warned && isCarrier(ship)],
    ['armoured deck', +2, ship.armouredDeck && cause === 'bomb'],
    ['armoured deck', +1, ship.armouredDeck && cause === 'shell'],
  ])
}

/** Percent chances of what a bomb does to a flight deck. */
export function flightDeckTable(ship: Ship): Weighted<Ship['flightDeck']> {
  const destroyed = ship.navy === 'japanese' ? 10 : 1
  const inoperative = ship.armouredDeck ? 25 : 75
  return [
    ['destroyed', destroyed],
    ['damaged', inoperative - destroyed],
    ['clear', 100 - inoperative],
  ]
}

export function isHeavilyDamaged(ship: Ship): boolean {
  const lostHalf = (left: number, full: number): boolean => full > 0 && left <= full / 2
  return (
    lostHalf(ship.life, ship.full.life) ||
    lostHalf(ship.turrets, ship.full.turrets) ||
    ship.crippled ||
    ship.fire === 'major'
  )
}

/** Heavy damage sends a gun ship home. A carrier or auxiliary stays until she is crippled or her deck is destroyed. */
export function mustRetire(ship: Ship): boolean {
  if (ship.startedWith !== 'none' && !isWorseThanAtStart(ship)) return false
  return isSurfaceShip(ship) ? ship.heavilyDamaged : damageLevelOf(ship) === 'critical'
}

/** The d10 at or under which a base regains a life point, each phase. */
export const BASE_DAMAGE_CONTROL = 2

const any = (): boolean => true
const isUnderWay = (ship: Ship): boolean => !ship.crippled
const hasFlightDeck = (ship: Ship): boolean => isCarrier(ship) && ship.flightDeck !== 'destroyed'

type CriticalRow = readonly [bomb: number, torpedo: number, shell: number, fire: number, can: (ship: Ship) => boolean]

// biome-ignore format: a table of weights by cause, and the ships that can suffer each result
const CRITICALS = {
  'flight deck damaged':        [3, 0, 3, 2, hasFlightDeck],
  'flight deck destroyed':      [1, 0, 0, 2, hasFlightDeck],
  'major fire':                 [4, 1, 3, 0, any],
  'minor fire':                 [8, 2, 8, 0, any],
  scuttled:                     [0, 0, 0, 1, any],
  'propulsion damaged':         [3, 4, 3, 3, isUnderWay],
  'propulsion destroyed':       [1, 2, 1, 2, isUnderWay],
  'elevator destroyed':         [3, 1, 2, 2, (ship) => isCarrier(ship) && ship.elevatorsLost < 2],
  'damage control halved':      [1, 2, 1, 2, (ship) => ship.damageControl > 1],
  'turret destroyed':           [4, 1, 6, 2, (ship) => isSurfaceShip(ship) && ship.turrets > 0],
  'torpedo tubes disabled':     [2, 0, 2, 1, (ship) => isSurfaceShip(ship) && ship.torpedoes > 0],
  'ammunition explosion':       [1, 1, 1, 2, any],
  'avgas explosion':            [2, 2, 1, 3, (ship) => isCarrier(ship) || ship.class === 'AO' || ship.class === 'AV'],
  'torpedo explosion':          [1, 1, 1, 2, (ship) => ship.torpedoes > 0 || (isCarrier(ship) && !ship.torpedoesLost)],
  'oil leak':                   [2, 5, 2, 0, (ship) => !ship.oilLeak],
  'structural damage':          [3, 5, 3, 3, any],
  list:                         [1, 5, 1, 0, (ship) => !ship.listing],
  'flooding not controlled':    [0, 1, 0, 0, any],
  'air radar destroyed':        [2, 0, 2, 1, (ship) => ship.airRadar],
  'fire control destroyed':     [2, 0, 2, 1, (ship) => ship.fireControl],
  'surface radar destroyed':    [2, 0, 2, 1, (ship) => ship.surfaceRadar],
  'seaplane gear destroyed':    [2, 0, 2, 1, (ship) => !isCarrier(ship) && ship.hangar > 0],
  'deck service destroyed':     [2, 0, 1, 1, (ship) => isCarrier(ship) && !ship.deckServiceLost],
  'cargo destroyed':            [8, 8, 8, 8, (ship) => ship.cargo > 0],
  'unloading gear damaged':     [3, 1, 3, 2, (ship) => ship.holds > 0 && !ship.slowToUnload],
} as const satisfies Record<string, CriticalRow>

export type Critical = keyof typeof CRITICALS

export function criticalTable(ship: Ship, cause: Cause): Weighted<Critical> {
  return (Object.entries(CRITICALS) as [Critical, CriticalRow][])
    .map(([critical, [bomb, torpedo, shell, fire, can]]) => {
      return [critical, can(ship) ? { bomb, torpedo, shell, fire }[cause] : 0] as const
    })
    .filter(([, weight]) => weight > 0)
}
