import { centreOf, type Hex, type Point } from '@src/tabletop/hex'
import { type Box, boxAt, boxOver, isWithin, overlap } from '../../board/box'
import { type Group, groupsOf } from '../../parts/groups'
import { isSame, type Selection } from '../table'
import type { Piece } from './pieces'

// Where counters and their names go at one zoom, in pixels from the chart's origin.

/** A row of counters shrinks to stay within `row` hexes, so as not to cover its neighbours. */
const MAJOR = { least: 22, most: 46, ofHex: 0.72, row: 1.1 }
const MINOR = { least: 17, ofMajor: 0.62 }
const GAP = 3
const ABREAST = 3
/** How far a counter's figure stands above it. */
const BADGE = 7
export const LINE_HEIGHT = 13
const LETTER_WIDTH = 5.8
/** From farther off, scouts would only hide the ships. Their arcs still show. */
const SCOUTS_FROM_SCALE = 28
/** The middle of a counter, as a share of its size, that no other may cover. */
const CORE = 0.88
/** The steps by which counters make way, nearest first. */
const SIDESTEPS = [0, 5, 10, 15, 20, 26, 33, 40].flatMap((far) =>
  [0, 4, 2, 6, 1, 3, 5, 7].map((eighth) => ({
    x: far * Math.cos((eighth * Math.PI) / 4),
    y: far * Math.sin((eighth * Math.PI) / 4),
  })),
)

export interface Placed extends Point {
  readonly piece: Piece
  readonly size: number
}

/** The names of one hex's pieces, one to a line, about their middle. */
interface Label extends Point {
  readonly box: Box
  readonly lines: readonly Pick<Piece, 'label' | 'friendly'>[]
}

export interface Layout {
  readonly counters: readonly Placed[]
  readonly labels: readonly Label[]
  /** What they cover. */
  readonly taken: readonly Box[]
}

export function pixelOf(hex: Hex, scale: number): Point {
  const { x, y } = centreOf(hex)
  return { x: x * scale, y: y * scale }
}

/** The first row is centred on the point, and any more go `down` (1) or up (-1) from it. */
function rows(pieces: readonly Piece[], { x, y }: Point, size: number, down: number): Placed[] {
  return pieces.map((piece, place) => {
    const row = Math.floor(place / ABREAST)
    const abreast = Math.min(ABREAST, pieces.length - row * ABREAST)
    const across = (place % ABREAST) - (abreast - 1) / 2
    return { piece, size, x: x + across * (size + GAP), y: y + down * row * (size + GAP) }
  })
}

/** Moves a hex's counters together, as little as clears those already placed. */
function aside(stack: readonly Placed[], placed: readonly Placed[]): Placed[] {
  const core = (counter: Placed): Box => boxAt(counter, counter.size * CORE, counter.size * CORE)
  const taken = placed.map(core)
  const moved = (by: Point): Placed[] =>
    stack.map((counter) => ({ ...counter, x: counter.x + by.x, y: counter.y + by.y }))
  const isClear = (by: Point): boolean =>
    moved(by)
      .map(core)
      .every((box) => !taken.some((other) => overlap(box, other)))
  return moved(SIDESTEPS.find(isClear) ?? { x: 0, y: 0 })
}

/** The pieces of a hex lie side by side: ships and bases in rows, and aircraft in rows above them. */
function placeCounters(pieces: readonly Piece[], scale: number): Placed[] {
  const sizeFor = (abreast: number): number =>
    Math.max(MAJOR.least, Math.min(MAJOR.most, scale * MAJOR.ofHex, (scale * MAJOR.row) / abreast))
  const small = Math.max(MINOR.least, sizeFor(1) * MINOR.ofMajor)
  const stacksOf = (minor: boolean): Group<Piece>[] =>
    groupsOf(
      pieces.filter((piece) => Boolean(piece.minor) === minor),
      ({ hex }) => hex,
    )
  const placed: Placed[] = []
  for (const stack of stacksOf(false)) {
    const size = sizeFor(Math.min(ABREAST, stack.length))
    const furtherRows = Math.ceil(stack.length / ABREAST) - 1
    const { x, y } = pixelOf(stack[0].hex, scale)
    placed.push(...aside(rows(stack, { x, y: y - (furtherRows * (size + GAP)) / 2 }, size, 1), placed))
  }
  for (const stack of stacksOf(true)) {
    const { x, y } = pixelOf(stack[0].hex, scale)
    const under = placed.find(({ piece }) => piece.hex === stack[0].hex)
    const above = under ? under.y - (under.size + small) / 2 - GAP : y
    placed.push(...aside(rows(stack, { x, y: above }, small, -1), placed))
  }
  return placed
}

/** Each label takes the first clear place around its counters, on the chart if it can. One with none waits for a closer zoom. */
function placeLabels(
  counters: readonly Placed[],
  covered: readonly Box[],
  isOnChart: (point: Point) => boolean,
): Label[] {
  const taken = [...covered]
  const named = counters.filter(({ piece }) => piece.label)
  return groupsOf(named, ({ piece }) => piece.hex).flatMap((stack) => {
    const { left, top, right, bottom } = boxOver(stack, stack[0].size / 2 + 2)
    const [x, y] = [(left + right) / 2, (top + bottom) / 2]
    const lines = groupsOf(
      stack.map(({ piece }) => piece),
      ({ friendly }) => friendly,
    ).flatMap((side): Label['lines'] =>
      side.length > ABREAST ? [{ ...side[0], label: `${side[0].label} and ${side.length - 1} more` }] : side,
    )
    const width = LETTER_WIDTH * Math.max(...lines.map(({ label }) => label.length))
    const height = LINE_HEIGHT * lines.length
    const [down, across] = [bottom - y + height / 2, right - x + width / 2 + 1]
    const clear = [
      { x, y: y + down },
      { x, y: y - down - BADGE },
      { x: x + across, y },
      { x: x - across, y },
    ]
      .map((middle) => ({ ...middle, lines, box: boxAt(middle, width, height) }))
      .filter(({ box }) => !taken.some((other) => overlap(other, box)))
    const label = clear.find(({ box }) => [box.left, box.right].every((end) => isOnChart({ x: end, y }))) ?? clear[0]
    if (label) taken.push(label.box)
    return label ?? []
  })
}

export function layOut(pieces: readonly Piece[], selection: Selection | null, scale: number, frame: Box): Layout {
  const counters = placeCounters(
    pieces.filter((piece) => piece.shape !== 'scout' || scale >= SCOUTS_FROM_SCALE || isSame(piece, selection)),
    scale,
  )
  const covered = counters.map((counter) => boxAt(counter, counter.size, counter.size))
  const labels = placeLabels(counters, covered, ({ x, y }) => isWithin({ x: x / scale, y: y / scale }, frame))
  return { counters, labels, taken: [...covered, ...labels.map(({ box }) => box)] }
}
