import type { Side } from '../model/sides.ts'
import type { Angle, Effect } from '../odds/fire.ts'
import type { Manoeuvre } from '../orders/schema.ts'

interface Sighting {
  readonly plane: string
  readonly altitude: number
}

/** What each kind of report holds. `carrier` is the side whose carrier it is about. */
export interface Facts {
  fleet: { side: Side; planes: readonly string[] }
  readiness: { reserves: readonly string[]; rearming: readonly string[]; repaired: readonly string[] }
  search: { carrier: Side; found: boolean }
  'no-strike': { carrier: Side }
  strike: { carrier: Side; planes: readonly Sighting[] }
  cap: { carrier: Side; planes: readonly Sighting[] }
  manoeuvre: { plane: string; manoeuvre: Manoeuvre; made: boolean }
  flak: { carrier: Side; plane: string; altitude: number; hits: readonly number[]; effect: Effect }
  crash: { carrier: Side; plane: string }
  guns: { plane: string; target: string; range: number; angle: Angle; hits: number; effect: Effect }
  bomb: { carrier: Side; plane: string; altitude: number; hit: boolean; hits: number }
  deck: { damaged: readonly string[]; destroyed: readonly string[] }
  'deck-kills': { carrier: Side; destroyed: readonly string[] }
  left: { planes: readonly string[] }
  'battle-over': { carrier: Side; outOfFuel: boolean }
}

export type DogfightMessage = {
  [Kind in keyof Facts]: { readonly kind: Kind; readonly data: Facts[Kind] }
}[keyof Facts]

/** Reports are timed by one number: 203 is round 2, move 3. */
export function timeOf({ round, move }: { readonly round: number; readonly move: number }): number {
  return 100 * round + move
}

export function momentOf(time: number): string {
  const [round, move] = [Math.floor(time / 100), time % 100]
  if (round === 0) return 'Before the battle'
  return move === 0 ? `Round ${round}` : `Round ${round}, move ${move}`
}
