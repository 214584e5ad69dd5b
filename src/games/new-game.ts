import { randomBytes, randomUUID } from 'node:crypto'
import type { z } from 'zod'
import { nicknameKey, type Player, STAFF } from '../accounts/schemas.ts'
import { Problem, problemWith } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { isDuplicate } from '../db/database.ts'
import type { ScenarioCard } from '../engine/ruleset.ts'
import type { SetUp } from '../engine/turn.ts'
import type { Task } from '../notices/outbox.ts'
import { chooseSetUp } from '../scenarios/set-up.ts'
import { LostRace, untilWon } from './append.ts'
import { chooseSeat } from './choices.ts'
import { chooseGuest, GUEST, type Guest, invitationTasks, keptFor } from './guests.ts'
import { GAME_ROW, loadGame, type SeatRow, type StoredGame, seatHeldBy, seatRowOf, setUpIn, withTurns } from './load.ts'
import { joinGame } from './lobby.ts'
import type { newGameSchema } from './schemas.ts'
import { seatAndStart, sit } from './seating.ts'

type Occupant = 'host' | 'nobody' | 'staff' | Guest

interface Plan {
  readonly setUp: SetUp<ScenarioCard>
  readonly scenarioText: string | null
  readonly turnDays: number | null
  readonly rematchOf?: string
  /** In seat order. */
  readonly occupants: readonly Occupant[]
  readonly nonce: string
}

async function openGame(service: Service, host: Player, plan: Plan): Promise<StoredGame> {
  const { setUp, occupants, nonce, ...terms } = plan
  const [id, createdAt] = [randomUUID(), service.now()]
  const invitations: Task[] = []
  const seats: { name: string; side: string; position: number; holder: string; isHost: boolean }[] = []
  for (const [position, { name, side }] of setUp.seats.entries()) {
    const occupant = occupants[position] as Occupant
    const seat = { name, side, position, isHost: occupant === 'host' }
    if (typeof occupant === 'string') {
      seats.push({ ...seat, holder: occupant === 'staff' ? 'staff' : 'nobody' })
    } else {
      seats.push({ ...seat, ...keptFor(occupant) })
      invitations.push(...(await invitationTasks(service, host, occupant, { game: id, seat: name })))
    }
  }

  return seatAndStart(service, id, invitations, async (queries) => {
    await queries.game.createMany({
      data: {
        ...terms,
        id,
        createdAt,
        ruleset: setUp.ruleset,
        scenarioId: setUp.scenario.id,
        scenarioTitle: setUp.scenario.title,
        isCustom: terms.scenarioText !== null,
        options: setUp.options as object,
        setUp: setUp as object,
        secret: randomBytes(32).toString('hex'),
      },
    })
    await queries.seat.createMany({ data: seats.map((seat) => ({ ...seat, gameId: id, createdAt })) })
    await sit(queries, id, seats.find(({ isHost }) => isHost)?.name as string, host, nonce)
  })
}

export async function createGame(
  service: Service,
  host: Player,
  { scenario, options, seat, opponent, turnDays, nonce }: z.output<typeof newGameSchema>,
): Promise<StoredGame> {
  const { setUp, scenarioText } = await chooseSetUp(service, host, scenario, options)
  const own = chooseSeat(setUp.seats, seat)
  const opposite = setUp.seats.find(({ side }) => side !== own.side)
  const isStaff = opponent !== undefined && nicknameKey(opponent) === STAFF
  const guest = opponent === undefined || isStaff ? undefined : await chooseGuest(service, host, opponent, 'opponent')
  if (guest && !opposite) throw problemWith('opponent', 'bad-choice', 'This scenario is played alone.')

  const occupants = setUp.seats.map((each): Occupant => {
    if (each === own) return 'host'
    if (isStaff) return 'staff'
    return guest && each === opposite ? guest : 'nobody'
  })
  return openGame(service, host, { setUp, scenarioText, turnDays, occupants, nonce })
}

/** For each seat, the seat whose holder moves to it when the sides swap. */
function swapped(seats: readonly SeatRow[]): SeatRow[] {
  const first = seats.filter(({ side }) => side === seats[0]?.side)
  const second = seats.filter((seat) => !first.includes(seat))
  const [to, from] = [
    [...first, ...second],
    [...second, ...first],
  ]
  return seats.map((seat) => from[to.indexOf(seat)] as SeatRow)
}

/** A game has one rematch. Asking for it when another player already has accepts their invitation. */
export function rematch(service: Service, host: Player, id: string, nonce: string): Promise<StoredGame> {
  const { db } = service
  return untilWon(async () => {
    const old = await loadGame(service, id)
    const own = seatRowOf(old.row, host)
    if (!old.standing.outcome) throw new Problem('wrong-status', 'The game is not over yet.')
    const made = await db.game.findUnique({ where: { rematchOf: id }, ...GAME_ROW })
    if (made) return seatHeldBy(made, host) ? withTurns(service, made) : joinGame(service, host, made.id, { nonce })

    const { scenarioText, turnDays } = await db.game.findUniqueOrThrow({ where: { id } })
    const ids = old.row.seats.flatMap(({ playerId }) => playerId ?? [])
    const guests = await db.player.findMany({ where: { id: { in: ids } }, select: GUEST })
    const occupants = swapped(old.row.seats).map((seat): Occupant => {
      if (seat === own) return 'host'
      return seat.holder === 'staff' ? 'staff' : (guests.find((guest) => guest.id === seat.playerId) ?? 'nobody')
    })
    const plan = { setUp: setUpIn(old), scenarioText, turnDays, rematchOf: id, occupants, nonce }
    return openGame(service, host, plan).catch((error) => Promise.reject(isDuplicate(error) ? new LostRace() : error))
  })
}
