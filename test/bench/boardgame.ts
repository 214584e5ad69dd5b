import { execSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { closedLoop, GAMES_AT_ONCE, upTo } from './measure.ts'
import { startServer } from './servers.ts'
import { ordersFor } from './small-game.ts'

const PEER = new URL('peer/', import.meta.url)

export function startBoardgame() {
  if (!existsSync(new URL('node_modules', PEER))) execSync('npm install --no-audit --no-fund', { cwd: PEER })
  return startServer('peer/server.js')
}

async function lobby(url: string, path: string, body: unknown) {
  const headers = { 'content-type': 'application/json' }
  return (await fetch(`${url}/games/skirmish${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json()
}

async function takeSeat(url: string, match: string, playerID: string) {
  const { playerCredentials: credentials } = await lobby(url, `/${match}/join`, { playerID, playerName: playerID })
  const socket = createRequire(PEER)('socket.io-client')(`${url}/skirmish`, {
    transports: ['websocket'],
    forceNew: true,
  })
  const synced = once(socket, 'matchData')
  socket.emit('sync', match, playerID, credentials, 2)
  await synced
  return { socket, playerID, credentials }
}

async function startMatch(url: string, unitsASide: number) {
  const { matchID } = await lobby(url, '/create', { numPlayers: 2, setupData: { unitsASide } })
  const seats = [await takeSeat(url, matchID, '0'), await takeSeat(url, matchID, '1')]
  async function play(turn: number) {
    const { socket, playerID, credentials } = seats[turn % 2]
    const payload = { type: 'order', args: [ordersFor(turn, unitsASide)], playerID, credentials }
    socket.emit('update', { type: 'MAKE_MOVE', payload }, turn, matchID, playerID)
    // The update for the other seat's last move may still be on its way.
    while ((await once(socket, 'update'))[1]._stateID <= turn);
  }
  return { play, seats }
}

export async function boardgameTurnsASecond({ url }, unitsASide: number, seconds: number) {
  const matches = await Promise.all(upTo(GAMES_AT_ONCE).map(() => startMatch(url, unitsASide)))
  const rate = await closedLoop(
    matches.map(({ play }) => play),
    seconds,
  )
  for (const { socket } of matches.flatMap(({ seats }) => seats)) socket.close()
  return rate
}
