import { existsSync } from 'node:fs'
import { SingleBar } from 'cli-progress'
import { Command, InvalidArgumentError } from 'commander'
import { catalogue, type Offer, optionsOf } from '../engine/catalogue.ts'
import { setUpOf } from '../engine/game.ts'
import type { Ruleset, ScenarioCard } from '../engine/ruleset.ts'
import { PLAYERS, type Player, selfPlay } from '../engine/self-play.ts'
import type { Standing } from '../engine/standing.ts'
import type { Seat, SetUp } from '../engine/turn.ts'
import { sumOf } from '../tabletop/tally.ts'
import { type LoadRulesets, readScenarioFile } from './scenario-file.ts'
import { wholeNumber } from './whole-number.ts'

/** A game that runs longer than this counts as unfinished. */
const MAX_TURNS = 10_000
const MAX_GAMES = 1_000_000

interface Flags {
  readonly games: number
  readonly seed: string
  readonly players?: readonly Player[]
  readonly json?: boolean
}

type Counts = Record<string, number>

interface Summary {
  readonly games: number
  readonly finished: number
  readonly wins: Counts
  readonly draws: number
  readonly meanScores: Counts
  readonly meanLosses: Record<string, Counts>
  readonly medianTurns: Counts
  readonly msPerGame: number
}

function parsePlayers(text: string): Player[] {
  return text.split(',').map((typed) => {
    const player = PLAYERS.find((name) => name === typed.trim().toLowerCase())
    if (!player) throw new InvalidArgumentError(`Each player is ${PLAYERS.join(' or ')}.`)
    return player
  })
}

async function findScenario(idOrFile: string, rulesets: readonly Ruleset[]): Promise<Offer> {
  const offers = catalogue(rulesets)
  const builtIn = offers.find(({ scenario }) => scenario.id === idOrFile.toLowerCase())
  if (builtIn) return builtIn
  if (existsSync(idOrFile)) return readScenarioFile(idOrFile, rulesets)
  const ids = offers.map(({ scenario }) => scenario.id).join(', ')
  throw new Error(`${idOrFile} is neither a file nor one of the scenarios: ${ids}`)
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2
}

/** Each count's mean over all the games. A game that does not give a count has none of it. */
function means(games: readonly (Counts | undefined)[]): Counts {
  const names = new Set(games.flatMap((counts) => Object.keys(counts ?? {})))
  const mean = (name: string): number => sumOf(games, (counts) => counts?.[name] ?? 0) / games.length
  return Object.fromEntries([...names].map((name) => [name, Number(mean(name).toFixed(2))]))
}

function playOut(ruleset: Ruleset, setUp: SetUp<ScenarioCard>, players: readonly Player[], seed: string): Standing {
  let standing: Standing | undefined
  for (const { game } of selfPlay(ruleset, setUp, players, seed)) {
    standing = game.standing
    if (standing.n > MAX_TURNS) break
  }
  return standing as Standing
}

function summaryOf(seats: readonly Seat[], endings: readonly Standing[], ms: number): Summary {
  const outcomes = endings.flatMap(({ outcome }) => outcome ?? [])
  const wonBy = (winner: string | null): number => outcomes.filter((outcome) => outcome.winner === winner).length
  // A solo scenario can be won by a side that has no seat.
  const sides = new Set([...seats.map(({ side }) => side), ...outcomes.flatMap(({ winner }) => winner ?? [])])
  const losers = new Set(outcomes.flatMap(({ losses }) => Object.keys(losses ?? {})))
  return {
    games: endings.length,
    finished: outcomes.length,
    wins: Object.fromEntries([...sides].map((side) => [side, wonBy(side)])),
    draws: wonBy(null),
    meanScores: means(outcomes.map(({ scores }) => scores)),
    meanLosses: Object.fromEntries(
      [...losers].map((side) => [side, means(outcomes.map(({ losses }) => losses?.[side]))]),
    ),
    medianTurns: Object.fromEntries(
      seats.map(({ name }, i) => [name, median(endings.map((end) => end.seats[i]?.sent ?? 0))]),
    ),
    msPerGame: Number((ms / endings.length).toFixed(2)),
  }
}

function simulate({ ruleset, scenario }: Offer, { games, seed, players }: Flags): Summary {
  const setUp = setUpOf(ruleset, scenario, optionsOf({ ruleset, scenario }).parse({}))
  const { seats } = setUp
  if (players && players.length !== seats.length) {
    throw new Error(`--players needs one player for each seat: ${seats.map(({ name }) => name).join(', ')}`)
  }

  // The bar draws itself on standard error, and only if that is a terminal.
  const bar = new SingleBar({ format: '{bar} {value} of {total} games', clearOnComplete: true, linewrap: true })
  const started = performance.now()
  bar.start(games, 0)
  try {
    const endings = Array.from({ length: games }, (_, i) => {
      bar.update(i)
      return playOut(ruleset, setUp, players ?? seats.map(() => 'staff'), `${seed}/${i + 1}`)
    })
    return summaryOf(seats, endings, performance.now() - started)
  } finally {
    bar.stop()
  }
}

function inWords(title: string, summary: Summary): string {
  const listed = (counts: Counts): string =>
    Object.entries(counts)
      .map(([name, count]) => `${name} ${count}`)
      .join(', ')
  const rows: [label: string, figures: string][] = [
    ['Finished', `${summary.finished} of ${summary.games}`],
    ['Wins', listed(summary.wins)],
    ['Draws', String(summary.draws)],
    ['Mean score', listed(summary.meanScores)],
    ...Object.entries(summary.meanLosses).map(([side, losses]): [string, string] => [
      'Mean losses',
      `${side}: ${listed(losses)}`,
    ]),
    ['Median turns', listed(summary.medianTurns)],
    ['Time', `${summary.msPerGame} ms a game`],
  ]
  return [title, ...rows.flatMap(([label, figures]) => (figures ? label.padEnd(14) + figures : []))].join('\n')
}

export function simulateCommand(loadRulesets: LoadRulesets): Command {
  return new Command('simulate')
    .description('play games without a server')
    .argument('<scenario>', 'the id of a scenario, or a YAML or JSON file')
    .option('--games <n>', 'how many games to play', wholeNumber(1, MAX_GAMES), 10)
    .option('--seed <s>', 'the same seed gives the same games', '1')
    .option('--players <list>', 'staff or random for each seat, in seat order (default: all staff)', parsePlayers)
    .option('--json', 'print JSON')
    .action(async (idOrFile, flags: Flags) => {
      const offer = await findScenario(idOrFile, await loadRulesets())
      const summary = simulate(offer, flags)
      console.log(flags.json ? JSON.stringify(summary) : inWords(offer.scenario.title, summary))
    })
}
