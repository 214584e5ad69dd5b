import { problemWith } from '../api/problem.ts'
import type { Seat } from '../engine/turn.ts'

export function chooseSeat<Choice extends Seat>(seats: readonly Choice[], name: string, field = 'seat'): Choice {
  const seat = seats.find((candidate) => candidate.name === name)
  if (seat) return seat
  const names = seats.map((candidate) => candidate.name).join(', ')
  throw problemWith(field, 'bad-choice', `There is no such seat. Choose one of: ${names}.`)
}
