import { parseArgs } from 'node:util'
import type { Player } from '../../src/engine/self-play.ts'
import { attackOnAkagi, flyAttack } from './attacks.ts'
import { playGame } from './games.ts'

type Game = ReturnType<typeof playGame>

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' } },
})

function repeat<T>(times: number, run: (seed: string) => T): T[] {
  return Array.from({ length: times }, (_, i) => run(`${values.seed}/${i + 1}`))
}

function percent<T>(runs: readonly T[], measure: (run: T) => boolean | number) {
  return (100 * runs.reduce((sum, run) => sum + Number(measure(run)), 0)) / runs.length
}

function print(what: string, runs: readonly unknown[], figure: number, band?: [number, number], unit = '%') {
  const missed = band && (figure < band[0] || figure > band[1])
  const verdict = band ? `${band.join(' to ')}${unit}${missed ? ', **missed**' : ''}` : ''
  console.log(`| ${what} | ${runs.length} | ${Number(figure.toFixed(1))}${unit} | ${verdict} |`)
}

function raids(air: Record<string, number>) {
  const scenario = attackOnAkagi(air)
  return repeat(2000, (seed) => flyAttack(scenario, seed))
}

function median(played: readonly Game[], measure: (game: Game) => number) {
  const sorted = played.map(measure).sort((a, b) => a - b)
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2
}

const wonBy = (side: string | null) => (game: Game) => game.winner === side
const unhit = ({ hits }: { hits: number }) => hits === 0

const ANY = undefined

function attacks() {
  const dive = raids({ Dauntless: 32, Wildcat: 8 })
  const torpedo = raids({ Devastator: 16 })
  const level = raids({ 'Flying Fortress': 16 })
  const decksOut = percent(dive, ({ deckOut }) => deckOut)
  const casualties = percent(torpedo, ({ shareLostOrDamaged }) => shareLostOrDamaged)
  print('32 SBD and 8 F4F: flight deck out', dive, decksOut, [70, 98])
  print('16 unescorted TBD: no hit', torpedo, percent(torpedo, unhit), [65, 100])
  print('16 unescorted TBD: lost or damaged', torpedo, casualties, [45, 55])
  print('16 B-17: no hit', level, percent(level, unhit), [70, 100])
}

/** Prints figures about some games of one scenario. */
function tableOf(id: string, played: readonly Game[]) {
  return {
    played,
    share: (what: string, measure: (game: Game) => boolean, band?: [number, number]) =>
      print(`\`${id}\`: ${what}`, played, percent(played, measure), band),
    middle: (what: string, measure: (game: Game) => number, band?: [number, number]) =>
      print(`\`${id}\`: median ${what}`, played, median(played, measure), band, ''),
    only: (wanted: (game: Game) => boolean) => tableOf(id, played.filter(wanted)),
  }
}

function play(id: string, times: number, ...players: Player[]) {
  return tableOf(
    id,
    repeat(times, (seed) => playGame(id, players, seed)),
  )
}

function contest(id: string, times: number, band: [number, number] = [20, 80]) {
  const table = play(id, times, 'staff', 'staff')
  table.share('drawn', wonBy(null))
  table.only(({ winner }) => winner !== null).share('Japan’s share of decided games', wonBy('japan'), band)
  return table
}

function duel(id: string) {
  play(id, 200, 'staff', 'random').share('the staff beats `random` as Japan', wonBy('japan'), [80, 100])
  play(id, 200, 'random', 'staff').share('the staff beats `random` as the Allies', wonBy('allies'), [80, 100])
  contest(id, 500, [35, 65])
}

function solo(id: string, times: number) {
  const table = play(id, times, 'staff')
  table.share('the staff wins', wonBy('japan'))
  table.middle('turns', ({ turns }) => turns.japan)
  return table
}

function pearlHarbor(id: string) {
  const { middle } = solo(id, 500)
  middle('battleships sunk or crippled', (game) => game.battleships, [3, 6])
  middle('aircraft lost', (game) => game.japaneseAircraftLost)
}

function forceZ(id: string) {
  const { share, only } = solo(id, 800)
  share('found and attacked in time', (game) => game.attacked)
  only((game) => game.attacked).share('once found, both sunk or crippled', (game) => game.battleships === 2, [50, 90])
}

function battle(id: string, times: number, { paced = false, objective = '' } = {}) {
  const { share, middle } = contest(id, times)
  if (objective) share(`Japan scores “${objective}”`, ({ earned }) => earned.includes(objective))
  share('a carrier is attacked from the air', (game) => game.struckCarriers.length > 0, paced ? [80, 100] : ANY)
  if (paced) share('carriers of both sides are', (game) => game.struckCarriers.length === 2)
  middle('turns, Japan', ({ turns }) => turns.japan, paced ? [0, 30] : ANY)
  middle('turns, the Allies', ({ turns }) => turns.allies, paced ? [0, 30] : ANY)
}

const PARTS: Record<string, (id: string) => unknown> = {
  attacks,
  'carrier-duel': duel,
  'pearl-harbor': pearlHarbor,
  'force-z': forceZ,
  'java-sea': (id) => solo(id, 200),
  'coral-sea': (id) => battle(id, 100, { paced: true, objective: 'Port Moresby: taken' }),
  midway: (id) => battle(id, 100, { paced: true, objective: 'Midway: destroyed' }),
  'eastern-solomons': (id) => battle(id, 40, { objective: 'Henderson Field: invaded' }),
  'decisive-battle': (id) => battle(id, 30),
  'indian-ocean': (id) => battle(id, 40, { objective: 'Every carrier out of action' }),
  'santa-cruz': (id) => battle(id, 200),
  'solomons-campaign': (id) => battle(id, 200),
}

const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part))
if (unknown) throw new Error(`There is no part "${unknown}". Name any of: ${Object.keys(PARTS).join(', ')}.`)

console.log('| measure | runs | figure | band |\n| --- | --- | --- | --- |')
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) PARTS[part](part)
