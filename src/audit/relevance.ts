import type { PlacedRoll } from '../engine/derivation.ts'
import type { ReadReport } from '../engine/reports.ts'
import type { Fact } from '../engine/turn.ts'
import { sumOf } from '../tabletop/tally.ts'

// A report need not name its rolls: "found nothing" must not. So rolls are matched to it by their words, which needs
// nothing from a ruleset but a `subject` that begins with the moment.

const LEAST_SCORE = 3
const MOST_GUESSES = 15
const FILLERS = new Set('a an and at by for from in is it of on out over the to was with'.split(' '))
const IN_ORDER = new Intl.Collator('en', { numeric: true })

export interface Disputed extends Pick<ReadReport, 'n' | 'kind' | 'when' | 'text'> {
  readonly side: string
  /** The places, among its turn's rolls, of those that came with it. */
  readonly shown: readonly number[]
  /** The places of those that came with any of the side's reports in that turn. */
  readonly shownWithAny: readonly number[]
  /** The event after it. That often books what the report tells, under the ids that the rolls use. */
  readonly next?: Fact | undefined
}

export interface Match {
  readonly roll: PlacedRoll
  readonly why: string
  /** It only happened at the same time, came with another report, or seems to be about another flight or unit. */
  readonly isDoubtful: boolean
}

function wordsIn(text = ''): string[] {
  return (text.toLowerCase().match(/[\p{L}\d]+(:\d+)?/gu) ?? []).filter((word) => !FILLERS.has(word))
}

/** Five letters are enough to tell that "searched" goes with "search". */
function stemOf(word: string): string {
  return word.replace(/s$/, '').slice(0, 5)
}

/** The letters of an id such as F16. */
function seriesOf(word: string): string | undefined {
  return word.match(/^([a-z]+)\d+$/)?.[1]
}

function idsOf({ text, next, side }: Disputed): string[] {
  const isOwn = next && 'side' in next && next.side === side
  const booked = isOwn ? Object.values(next).filter((value) => typeof value === 'string') : []
  const told = wordsIn(text).filter(seriesOf)
  return told.length > 0 ? told : wordsIn(booked.join(' ')).filter(seriesOf)
}

/** Negative if a subject's moment is before the report's, and nothing if the two cannot be compared. */
function orderOf(subject: readonly string[], moment: readonly string[]): number | undefined {
  const [theirs, ours] = [subject.slice(0, moment.length).join(' '), moment.join(' ')]
  return theirs.replace(/\d+/g, '') === ours.replace(/\d+/g, '') ? IN_ORDER.compare(theirs, ours) : undefined
}

function guesser(report: Disputed): (roll: PlacedRoll) => (Match & { score: number })[] {
  const moment = wordsIn(report.when)
  const kindStems = wordsIn(report.kind).map(stemOf)
  const ids = idsOf(report)
  const words = [...wordsIn(report.text), ...ids]
  const stems = words.map(stemOf)
  return (roll) => {
    const purpose = wordsIn(roll.purpose).map(stemOf)
    const subject = wordsIn(roll.subject)
    const order = orderOf(subject, moment)
    const isOwn = roll.side === report.side
    const isOfKind = purpose.some((stem) => kindStems.includes(stem))
    // A search is rolled for as it flies, and reported when it is back, which can be several turns later.
    if (roll.turn < report.n ? !(isOwn && isOfKind) : (order ?? 0) > 0) return []

    const things = subject.filter((word) => /\p{L}/u.test(word) && word !== roll.side && !moment.includes(word))
    const name = things.find((word) => words.includes(word))
    const isAlike = isOfKind || purpose.some((stem) => stems.includes(stem))
    const clues = [
      ['the same moment', 2, roll.turn === report.n && order === 0],
      ['a like purpose', isOfKind ? 3 : 2, isAlike],
      ['the same subject', 3, name !== undefined],
      ['the player’s side', 1, isOwn],
    ] as const
    const found = clues.filter(([, , holds]) => holds)
    const score = sumOf(found, ([, weight]) => weight)
    if (score < LEAST_SCORE || found.length < 2) return []

    if (roll.turn === report.n && report.shownWithAny.includes(roll.place)) {
      return [{ roll, score, why: 'shown with another report', isDoubtful: true }]
    }
    const rival = name ? undefined : ids.find((id) => things.some((word) => seriesOf(word) === seriesOf(id)))
    const why = rival ? `not about ${rival.toUpperCase()}` : found.map(([clue]) => clue).join(', ')
    const isBygone = roll.turn < report.n && report.shown.length > 0
    return [{ roll, score, why, isDoubtful: rival !== undefined || isBygone || !(isAlike || name) }]
  }
}

/** The rolls that came with a report, then the best guesses among the rest. Of equal guesses, the latest leads. */
export function matchesFor(report: Disputed, rolls: readonly PlacedRoll[]): Match[] {
  const isShown = ({ turn, place }: PlacedRoll): boolean => turn === report.n && report.shown.includes(place)
  const guesses = rolls
    .filter((roll) => roll.turn <= report.n && !isShown(roll))
    .flatMap(guesser(report))
    .reverse()
    .sort((a, b) => Number(a.isDoubtful) - Number(b.isDoubtful) || b.score - a.score)
  const shown = rolls.filter(isShown).map((roll) => ({ roll, why: 'shown with the report', isDoubtful: false }))
  return [...shown, ...guesses.slice(0, MOST_GUESSES)]
}
