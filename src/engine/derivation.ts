import { diceFrom, WORD_VALUES } from './dice.ts'
import type { Roll, Turn } from './turn.ts'

/** A roll with its turn, the seat that sent that, and its place among the turn's rolls. */
export type PlacedRoll = Roll & { readonly turn: number; readonly seat: string | null; readonly place: number }

export function rollsIn(turns: readonly Pick<Turn, 'n' | 'seat' | 'rolls'>[]): PlacedRoll[] {
  return turns.flatMap(({ n, seat, rolls }) => rolls.map((roll, place) => ({ ...roll, turn: n, seat, place })))
}

/** Where one die came from: the word's place in the turn's run, the word, and the face that it gives. */
export interface Draw {
  readonly place: number
  readonly word: number
  readonly face: number
}

/** For each of a turn's rolls, the words that its dice took from the turn's key. */
export function drawsFor(key: Uint8Array, rolls: readonly Pick<Roll, 'sides' | 'values'>[]): Draw[][] {
  const die = diceFrom(key)
  // A die with a face for every word skips none, so it reads the run itself.
  const words = diceFrom(key)
  let read = 0
  return rolls.map(({ sides, values }) =>
    values.map(() => {
      const face = die(sides)
      for (;;) {
        const draw = { place: read++, word: words(WORD_VALUES) - 1, face }
        if (draw.word < WORD_VALUES - (WORD_VALUES % sides)) return draw
      }
    }),
  )
}
