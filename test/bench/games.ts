import { pointluck } from './commands.ts'
import { copy } from './crowd.ts'
import { call, median, ms, quantile, type Row, timeEach, upTo } from './measure.ts'
import { rehearsedGame } from './rehearsal.ts'
import { withPointLuck } from './servers.ts'

const COLD_TARGETS = { midway: 25, 'solomons-campaign': 100 }
const GAMES = 9
const WARM_UP_GAMES = 3
/** The game is to be cold, but not the server. */
const WARM_UP_COPIES = 10

/** The longest of each ruleset, and the game that most people will play. */
const SCENARIOS = ['midway', 'solomons-campaign', 'quick-strike', 'midway-dogfight', 'bomber-offensive']

/** One player at a time: sending a turn, and opening at its last turn a game that the server has never loaded. */
export function games(): Promise<Row[]> {
  return withPointLuck(async (server) => {
    const rows: Row[] = []
    for (const scenario of SCENARIOS) {
      const played = []
      const sent = []
      for (const _ of upTo(WARM_UP_GAMES + GAMES)) {
        const { id, turns } = await rehearsedGame(server, scenario)
        const { player } = turns.pop()
        sent.push(await timeEach(turns, ({ send }) => send()))
        played.push({ id, token: player.token })
      }
      const turns = sent.slice(WARM_UP_GAMES).flat()
      await server.sql`DELETE FROM outbox`
      await server.restart()
      const open = ({ id, token }) => call(server.url, token, `/games/${id}`)
      for (const { id, token } of played.slice(0, WARM_UP_GAMES)) {
        for (const other of await copy(server, id, WARM_UP_COPIES, true)) await open({ id: other, token })
      }
      const cold = median(await timeEach(played.slice(WARM_UP_GAMES), open))
      const target = COLD_TARGETS[scenario] ?? 100
      rows.push(
        { measure: `opening a cold \`${scenario}\``, figure: ms(cold), target: `${target} ms`, met: cold < target },
        {
          measure: `a turn of \`${scenario}\``,
          figure: `${ms(median(turns))}; 95th percentile ${ms(quantile(turns, 0.95))}`,
          target: '100 ms',
          met: quantile(turns, 0.95) < 100,
        },
      )
    }
    return rows
  })
}

export async function simulation(): Promise<Row[]> {
  const rows: Row[] = []
  for (const scenario of SCENARIOS) {
    const count = scenario === 'midway' ? 100 : 20
    const stdout = await pointluck(['simulate', scenario, '--games', String(count), '--json'])
    const rate = 1000 / JSON.parse(stdout).msPerGame
    const target = scenario === 'midway' && { target: '10', met: rate >= 10 }
    rows.push({ measure: `\`simulate ${scenario}\`, games a second`, figure: rate.toFixed(1), ...target })
  }
  return rows
}
