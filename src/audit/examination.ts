import { setImmediate } from 'node:timers/promises'
import { z } from 'zod'
import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { commitmentOf } from '../engine/chain.ts'
import type { GameKeys } from '../engine/game.ts'
import { diceIn } from '../engine/luck.ts'
import { recordedTurnSchema } from '../engine/record.ts'
import { type Redecision, redecide } from '../engine/redecide.ts'
import type { Ruleset } from '../engine/ruleset.ts'
import { rollSchema, type Turn } from '../engine/turn.ts'
import { type Chain, claimsIn, type Flaw, flawAgainst, flawInChain } from '../engine/verify.ts'
import { announce, wakeAll } from '../games/hand-over.ts'
import type { GameRow } from '../games/load.ts'
import { entryFor } from '../games/replies.ts'
import { inspectionsOf, logAction, rowForAdmin } from './inspection.ts'
import type { Findings } from './schemas.ts'

/** A game as the database has it now. Nothing in it is taken on trust. */
export interface Transcript extends GameKeys {
  readonly row: GameRow
  readonly ruleset: Ruleset
  /** They stop before the first row that has not even the shape of a turn. */
  readonly turns: readonly Turn[]
  readonly malformed: Flaw | undefined
}

const storedTurnSchema = recordedTurnSchema.extend({
  rolls: z.array(rollSchema.refine(({ sides }) => sides <= 2 ** 32)),
})

/** Reads past any cache, which would go on showing the game as it was before someone changed the tables. */
async function readTranscript({ db, rulesets }: Service, row: GameRow): Promise<Transcript> {
  const ruleset = rulesets.find(({ id }) => id === row.ruleset)
  if (!ruleset) throw new Problem('unavailable', 'This server does not have the rules of this game.')
  const stored = await db.turn.findMany({
    where: { gameId: row.id, n: { lt: row.turnCount } },
    omit: { gameId: true, createdAt: true },
    orderBy: { n: 'asc' },
  })
  const bad = stored.findIndex((turn) => !storedTurnSchema.safeParse(turn).success)
  return {
    id: row.id,
    secret: Uint8Array.fromHex(row.secret),
    row,
    ruleset,
    turns: (bad < 0 ? stored : stored.slice(0, bad)) as unknown as Turn[],
    malformed: bad < 0 ? undefined : { turn: bad, reason: 'its rolls or events are malformed' },
  }
}

/** Opens a game to an admin. The look is logged before anything is read. */
export async function inspect(service: Service, admin: Player, id: string): Promise<Transcript> {
  const row = await rowForAdmin(service, admin, id)
  await logAction(service, service.db, admin, id, 'look')
  announce(service, wakeAll(row))
  return readTranscript(service, row)
}

function flawInLength({ row, turns }: Transcript): Flaw | undefined {
  const turn = turns.length
  if (turn !== row.turnCount) return { turn, reason: `the game counts ${row.turnCount} turns, but ${turn} can be read` }
  const isEnded = turns.at(-1)?.events.at(-1)?.type === 'ended'
  if (isEnded === (row.status === 'finished')) return undefined
  return { turn, reason: isEnded ? 'a turn ends the game, yet it runs on' : 'the game is over, yet no turn ends it' }
}

/** Runs every check on the whole game. `receipt` is one that a player kept. */
export async function examine(
  service: Service,
  transcript: Transcript,
  receipt: string | null = null,
): Promise<{ findings: Findings; redecisions: readonly Redecision[] }> {
  const { id, secret, row, ruleset, turns, malformed } = transcript
  const chain = { game: id, commitment: commitmentOf(secret), secret: row.secret, turns } as Chain
  const redecisions: Redecision[] = []
  let flaw: Flaw | undefined
  for (const step of redecide(transcript, ruleset, turns)) {
    redecisions.push(step.redecision)
    flaw ??= step.flaw
    // Other games go on while a long one is played again.
    await setImmediate()
  }
  const checks: Findings['checks'] = [
    { name: 'chain', flaw: flawInChain(chain) ?? malformed ?? null },
    { name: 'length', flaw: flawInLength(transcript) ?? null },
    { name: 'rules', flaw: flaw ?? null },
  ]
  if (receipt !== null) {
    const claims = await claimsIn(receipt, service.keys.jwks)
    checks.push({ name: 'receipt', flaw: flawAgainst(chain, claims, 'what the player kept') ?? null })
  }
  const counted = (wanted: Redecision): number => redecisions.filter((each) => each === wanted).length
  const findings = {
    game: entryFor(service, row),
    verified: checks.every((check) => !check.flaw),
    checks,
    counts: {
      turns: turns.length,
      dice: diceIn(turns),
      redecided: counted('same'),
      otherRevision: counted('other-revision'),
    },
    revision: ruleset.revision,
    inspections: await inspectionsOf(service, row),
  }
  return { findings, redecisions }
}
