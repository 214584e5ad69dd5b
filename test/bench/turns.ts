import { randomBytes, randomUUID } from 'node:crypto'
import { SignJWT } from 'jose'
import { boardgameTurnsASecond, startBoardgame } from './boardgame.ts'
import { openLine } from './line.ts'
import { closedLoop, GAMES_AT_ONCE, median, ms, quantile, type Row, timed, timeEach, upTo, whole } from './measure.ts'
import { rehearsedGame } from './rehearsal.ts'
import { type Server, startPointLuck, startServer, withPointLuck } from './servers.ts'
import { ENDLESS, SIZES, turnBody } from './small-game.ts'

const ROUNDS = 3
const SECONDS = Number(process.env.BENCH_SECONDS ?? 10)
const WARM_UP_SECONDS = 3
const GAMES_A_TABLE = 3

async function smallGame(server: Server, { id: scenario, unitsASide }) {
  const { id, first, second } = await server.startGame(scenario, ENDLESS)
  const post = openLine(server.url)
  return (turn: number) => post([first, second][turn % 2].token, id, turnBody(turn, unitsASide))
}

async function ourTurnsASecond(server: Server, size, seconds: number) {
  const games = await Promise.all(upTo(GAMES_AT_ONCE).map(() => smallGame(server, size)))
  const rate = await closedLoop(games, seconds)
  // The notices of these games would fall due while a peer was being measured.
  await server.sql`DELETE FROM outbox`
  return rate
}

async function floorTurnsASecond({ url, env }: Server, seconds: number) {
  const token = await new SignJWT().setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(env.KEY, 'hex'))
  const games = upTo(GAMES_AT_ONCE).map(() => ({ id: randomUUID(), post: openLine(url) }))
  return closedLoop(
    games.map(
      ({ id, post }) =>
        (turn) =>
          post(token, id, turnBody(turn, 1)),
    ),
    seconds,
  )
}

/** The turns of so many whole games of Midway, one game after another. */
async function midwayTurns(server: Server, games: number) {
  const turns = []
  for (const _ of upTo(games)) turns.push(...(await rehearsedGame(server, 'midway')).turns)
  return turns
}

/** Plays the tables at once, each turn as soon as that table's last is answered. */
async function playTables(tables) {
  let times: number[]
  const elapsed = await timed(async () => {
    times = (await Promise.all(tables.map((turns) => timeEach(turns, ({ send }) => send())))).flat()
  })
  return { rate: (times.length * 1000) / elapsed, p99: quantile(times, 0.99) }
}

/** Games that all begin together, and so come to their heaviest turns together. */
async function midwayInStep(server: Server, count: number) {
  const tables = []
  for (const _ of upTo(count)) tables.push(await midwayTurns(server, 1))
  return playTables(tables)
}

/** Games at every stage, with a new one begun as each ends, so that as many are always in play. */
async function midwayAtEveryStage(server: Server, count: number) {
  const tables = []
  for (const _ of upTo(count)) tables.push(await midwayTurns(server, GAMES_A_TABLE))
  await playTables(tables.map((turns, place) => turns.splice(0, ((turns.length / GAMES_A_TABLE) * place) / count)))
  const shortest = Math.min(...tables.map((turns) => turns.length))
  return playTables(tables.map((turns) => turns.slice(0, shortest)))
}

async function midwayRows(name: string, play, peerRate: number): Promise<Row[]> {
  const rounds = []
  for (const _ of upTo(ROUNDS)) rounds.push(await play())
  const [rate, p99] = ['rate', 'p99'].map((figure) => median(rounds.map((round) => round[figure])))
  const measure = `\`midway\` turns a second, ${GAMES_AT_ONCE} games ${name}`
  return [
    { measure, figure: whole(rate), target: `boardgame.io's ${whole(peerRate)}`, met: rate >= peerRate },
    { measure: 'their 99th percentile', figure: ms(p99), target: '250 ms', met: p99 < 250 },
  ]
}

/** Turns a second beside boardgame.io and the floor, taking turns at the machine so that drift falls on all alike. */
export async function throughput(): Promise<Row[]> {
  const servers = [
    await startPointLuck(),
    await startBoardgame(),
    await startServer('floor.ts', [], { KEY: randomBytes(32).toString('hex') }),
  ]
  const [ours, peer, floor] = servers
  const runs = [
    (seconds) => floorTurnsASecond(floor, seconds),
    ...SIZES.flatMap((size) => [
      (seconds) => ourTurnsASecond(ours, size, seconds),
      (seconds) => boardgameTurnsASecond(peer, size.unitsASide, seconds),
    ]),
  ]
  try {
    const rates = runs.map(() => [])
    for (const run of runs) await run(WARM_UP_SECONDS)
    for (const _ of upTo(ROUNDS)) for (const [place, run] of runs.entries()) rates[place].push(await run(SECONDS))
    const [least, ...others] = rates.map(median)
    await midwayInStep(ours, 4)

    return [
      ...SIZES.map(({ name }, place) => {
        const [we, they] = others.slice(place * 2)
        return {
          measure: `turns a second, ${name} game`,
          figure: `${whole(we)}: ${(we / they).toFixed(1)} times boardgame.io's ${whole(they)}, ${whole((100 * we) / least)}% of the floor's ${whole(least)}`,
          target: '4 times',
          met: we >= 4 * they,
        }
      }),
      ...(await midwayRows('at every stage', () => midwayAtEveryStage(ours, GAMES_AT_ONCE), others.at(-1))),
      ...(await midwayRows('begun together', () => midwayInStep(ours, GAMES_AT_ONCE), others.at(-1))),
    ]
  } finally {
    for (const server of servers) await server.stop()
  }
}

/** Whether a turn costs more as a game grows longer. */
export function growth(): Promise<Row[]> {
  return withPointLuck(async (server) => {
    await ourTurnsASecond(server, SIZES[0], WARM_UP_SECONDS)
    const early = []
    const late = []
    for (const _ of upTo(10)) {
      const times = await timeEach(upTo(305), await smallGame(server, SIZES[0]))
      early.push(...times.slice(5, 15))
      late.push(...times.slice(295))
    }
    const ratio = median(late) / median(early)
    const figure = `${ratio.toFixed(2)} times (${ms(median(late))} and ${ms(median(early))})`
    return [{ measure: 'turn 300 against turn 10', figure, target: '1.2 times', met: ratio <= 1.2 }]
  })
}
