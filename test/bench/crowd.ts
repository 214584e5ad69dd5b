import { readSettings } from '../../dist/api/settings.js'
import { openDatabase } from '../../dist/db/open.js'
import { keepTime } from '../../dist/games/timekeeper.js'
import { buildApp } from '../../dist/http/app.js'
import { LANES } from '../../dist/notices/outbox.js'
import { startWorker } from '../../dist/notices/worker.js'
import { ok, playToEnd } from '../harness/site.ts'
import { call, GAMES_AT_ONCE, median, ms, type Row, timeEach, upTo, whole } from './measure.ts'
import { finishedGame, rehearsedGame } from './rehearsal.ts'
import { INSTALLED, type Server, withPointLuck } from './servers.ts'
import { ENDLESS, SIZES, turnBody } from './small-game.ts'

const [SMALL] = SIZES
const SAMPLES = 300
const GAMES_A_PLAYER = 10

/** Copies a game many times within the database. Its seats go to strangers, or with `samePlayers` stay as they are. */
export async function copy({ sql }: Server, game: string, count: number, samePlayers = false): Promise<string[]> {
  const ids = upTo(count).map(() => crypto.randomUUID())
  await sql.begin(async (sql) => {
    await sql`CREATE TEMPORARY TABLE copies ON COMMIT DROP AS
      SELECT id, n / ${GAMES_A_PLAYER}::integer AS crowd, now() - n * interval '1 minute' AS made
      FROM unnest(${ids}::uuid[]) WITH ORDINALITY AS copy(id, n)`
    const stranger = sql`md5(${ids[0]} || crowd || seats.name)`
    const holder = sql`CASE WHEN ${samePlayers} OR player_id IS NULL THEN player_id ELSE ${stranger}::uuid END`
    await sql`INSERT INTO players (id, email, nickname, nickname_key)
      SELECT DISTINCT name::uuid, name || '@example.org', name, name
      FROM (SELECT ${stranger} AS name FROM copies, seats WHERE game_id = ${game} AND NOT ${samePlayers}) names`
    await sql`INSERT INTO games SELECT made.* FROM copies, games,
      json_populate_record(games, json_build_object('id', copies.id, 'created_at', made)) made WHERE games.id = ${game}`
    await sql`INSERT INTO seats SELECT made.* FROM copies, seats, json_populate_record(seats,
      json_build_object('game_id', copies.id, 'player_id', ${holder}, 'place', NULL, 'created_at', made)) made
      WHERE seats.game_id = ${game}`
    await sql`INSERT INTO turns (game_id, n, previous, seat, orders, nonce, rolls, events, hash)
      SELECT copies.id, n, previous, seat, orders, nonce, rolls, events, hash FROM copies, turns WHERE game_id = ${game}`
  })
  return ids
}

/** Fills a server with games, 5% open, 25% running with a mail waiting and 70% finished. Returns the work to time. */
async function crowded(server: Server, count: number) {
  const running = await server.startGame(SMALL.id, ENDLESS)
  const finished = await server.startGame(SMALL.id, { rounds: 1 })
  await playToEnd(finished.id, [finished.first, finished.second])
  const open = await ok(running.second.post('/games', { scenario: SMALL.id, seat: 'red' }))
  await copy(server, open.id, count / 20)
  await copy(server, running.id, count / 4)
  await copy(server, finished.id, (count * 7) / 10)
  await server.sql`INSERT INTO outbox (lane, kind, payload, due_at)
    SELECT lane, kind, payload, now() + interval '1 day' FROM generate_series(1, ${count / 4}::integer),
      (SELECT * FROM outbox WHERE due_at > now() LIMIT 1) waiting`
  await server.sql`VACUUM ANALYZE`

  const settings = readSettings({ ...server.env, LOG_LEVEL: 'silent' })
  const database = await openDatabase(settings)
  const { service } = await buildApp({ settings, rulesets: [], database })
  const { id, first, second } = running
  const get = (path: string) => () => call(server.url, first.token, path)
  const jobs: Record<string, (sample: number) => Promise<unknown>> = {
    'my games': get('/games'),
    'the lobby': get('/lobby'),
    'the lobby by nickname': get(`/lobby?nickname=${second.nickname}`),
    'the sweep for due work': () =>
      Promise.all([keepTime(service), ...LANES.map((lane) => startWorker(service, lane, []).stop())]),
    'a turn': (turn) =>
      call(server.url, [first, second][turn % 2].token, `/games/${id}/turns`, turnBody(turn, SMALL.unitsASide)),
  }
  return { jobs, close: database.close }
}

/** Whether anything slows as games pile up. Two servers take turns, so that drift falls on both alike. */
export function scale(): Promise<Row[]> {
  return withPointLuck((smaller) =>
    withPointLuck(async (larger) => {
      const crowds = [await crowded(smaller, 10_000), await crowded(larger, 100_000)]
      const rows: Row[] = []
      for (const name of Object.keys(crowds[0].jobs)) {
        const pairs = []
        for (const sample of upTo(SAMPLES)) {
          const inTurn = (pair) => (sample % 4 < 2 ? pair : pair.toReversed())
          pairs.push(inTurn(await timeEach(inTurn(crowds), ({ jobs }) => jobs[name](sample))))
        }
        const [few, many] = crowds.map((_, place) => median(pairs.slice(SAMPLES / 2).map((pair) => pair[place])))
        rows.push({
          measure: `${name}, at 100,000 games against 10,000`,
          figure: `${(many / few).toFixed(2)} times (${ms(many)} and ${ms(few)})`,
          target: '1.5 times',
          met: Math.max(many / few, few / many) <= 1.5,
        })
      }
      for (const { close } of crowds) await close()
      return rows
    }),
  )
}

/** The server's resident memory as ever more games are opened. One in twenty is a Midway, and the rest are short games. */
export function memory(): Promise<Row[]> {
  return withPointLuck(async (server) => {
    const small = await finishedGame(server, 'divine-wind')
    const midway = await rehearsedGame(server, 'midway')
    for (const { send } of midway.turns.slice(0, -1)) await send()
    const smalls = await copy(server, small.id, 9500, true)
    const midways = await copy(server, midway.id, 500, true)
    await server.restart()

    const megabytes = []
    let opened = 0
    await Promise.all(
      upTo(GAMES_AT_ONCE / 4).map(async () => {
        while (opened < 10_000) {
          const [id, { token }] = ++opened % 20 ? [smalls.pop(), small.players[0]] : [midways.pop(), midway.players[0]]
          if (opened % 250 === 0) megabytes.push(server.megabytes())
          await call(server.url, token, `/games/${id}`)
        }
      }),
    )
    const [halfway, end] = [megabytes.slice(10, 20), megabytes.slice(30)].map((part) => Math.max(...part))
    return [
      {
        measure: 'memory after opening 10,000 games',
        figure: `${whole(end)} MB; ${whole(halfway)} MB after 5,000`,
        target: '300 MB, and flat',
        met: end < 300 && end < halfway * 1.1,
      },
    ]
  }, INSTALLED)
}
