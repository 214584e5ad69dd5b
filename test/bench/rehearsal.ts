import { catalogue, optionsOf } from '../../dist/engine/catalogue.js'
import { setUpOf } from '../../dist/engine/game.js'
import { selfPlay } from '../../dist/engine/self-play.js'
import { decisionId } from '../../dist/engine/standing.js'
import { RULESETS } from '../../dist/rulesets/registry.js'
import { ok } from '../harness/site.ts'
import { call } from './measure.ts'
import type { Server } from './servers.ts'

/**
 * Starts a game whose secret is known, and works out the staff's orders for all of it beforehand.
 * Each of its `turns` then sends one, so that nothing but the server's work on that turn is timed.
 */
export async function rehearsedGame(server: Server, scenarioId: string) {
  const offer = catalogue(RULESETS).find(({ scenario }) => scenario.id === scenarioId)
  const setUp = setUpOf(offer.ruleset, offer.scenario, optionsOf(offer).parse({}))
  const players = await Promise.all(setUp.seats.map(() => server.signIn()))
  const [host, guest] = players
  const { id } = await ok(host.post('/games', { scenario: scenarioId, seat: setUp.seats[0].name }))

  const turns = []
  let secret: Uint8Array
  for (const { game, turn } of selfPlay(offer.ruleset, setUp, ['staff', 'staff'], id)) {
    secret = game.secret
    const place = game.standing.seats.findIndex(({ name }) => name === turn.seat)
    if (place < 0) continue
    const { name, sent } = game.standing.seats[place]
    const body = { decision: decisionId({ name, sent: sent - 1 }), orders: turn.orders }
    const player = players[place]
    turns.push({ player, send: () => call(server.url, player.token, `/games/${id}/turns`, body) })
  }
  await server.sql`UPDATE games SET secret = ${Buffer.from(secret).toString('hex')} WHERE id = ${id}`
  await ok(guest.post(`/games/${id}/join`))
  return { id, players, turns }
}

export async function finishedGame(server: Server, scenarioId: string) {
  const game = await rehearsedGame(server, scenarioId)
  for (const { send } of game.turns) await send()
  return game
}
