import { hexToBytes } from '@noble/hashes/utils.js'
import { compactVerify, createLocalJWKSet } from 'jose'
import { z } from 'zod'
import { commitmentOf, turnHash, turnKey } from './chain.ts'
import { diceFrom } from './dice.ts'
import { type Receipt, receiptFor, receiptSchema, type Seal, SIGNATURE_ALGORITHM, sealSchema } from './receipt.ts'
import type { GameRecord, Jwks } from './record.ts'

/** The first thing wrong with a record, and the turn at fault if there is one. */
export interface Flaw {
  readonly turn?: number
  readonly reason: string
}

export type Chain = Pick<GameRecord, 'game' | 'commitment' | 'secret' | 'turns'>

function flawInTurn(chain: Chain, turn: Chain['turns'][number], n: number): string | undefined {
  if (turn.n !== n) return `the turn in its place is numbered ${turn.n}`
  if (turn.previous !== (chain.turns[n - 1]?.hash ?? chain.commitment)) return 'it does not follow what precedes it'

  const key = turnKey(hexToBytes(chain.secret), chain.game, turn)
  const die = diceFrom(key)
  for (const [position, { purpose, sides, values }] of turn.rolls.entries()) {
    const drawn = values.map(() => die(sides))
    if (drawn.some((value, i) => value !== values[i])) {
      return `roll ${position} (${purpose}) shows ${values.join(' ')}, but its orders and nonce give ${drawn.join(' ')}`
    }
  }
  return turnHash(key, turn) === turn.hash ? undefined : 'its hash does not match its orders, rolls and events'
}

/** Checks the commitment, and every turn's place, dice and hash. */
export function flawInChain(chain: Chain): Flaw | undefined {
  if (commitmentOf(hexToBytes(chain.secret)) !== chain.commitment) {
    return { reason: 'the secret does not match the commitment' }
  }
  for (const [n, turn] of chain.turns.entries()) {
    try {
      const reason = flawInTurn(chain, turn, n)
      if (reason) return { turn: n, reason }
    } catch (error) {
      return { turn: n, reason: `it has no canonical form (${(error as Error).message})` }
    }
  }
  return undefined
}

/** What a receipt or a seal says, or nothing if it is damaged or was signed with other keys. */
export async function claimsIn(jws: string, keys: Jwks): Promise<Receipt | Seal | undefined> {
  try {
    const { payload } = await compactVerify(jws, createLocalJWKSet(keys), { algorithms: [SIGNATURE_ALGORITHM] })
    return z.union([receiptSchema, sealSchema]).parse(JSON.parse(new TextDecoder().decode(payload)))
  } catch {
    return undefined
  }
}

function flawAgainstSeal({ turns }: Chain, seal: Seal, name: string): Flaw | undefined {
  if (turns.length !== seal.turns) {
    const reason = `${name} counts ${seal.turns} turns, but the record has ${turns.length}`
    return { turn: Math.min(turns.length, seal.turns), reason }
  }
  return turns.at(-1)?.hash === seal.hash ? undefined : { reason: `${name} was made for another history` }
}

/** Holds a chain against what `claimsIn` read. */
export function flawAgainst(chain: Chain, claims: Receipt | Seal | undefined, name: string): Flaw | undefined {
  if (!claims) return { reason: `${name} is damaged, or was not signed with the record's keys` }
  if (claims.game !== chain.game) return { reason: `${name} belongs to another game` }
  if (claims.commitment !== chain.commitment) return { reason: `${name} names another commitment` }
  if ('turns' in claims) return flawAgainstSeal(chain, claims, name)

  const turn = chain.turns.find(({ hash }) => hash === claims.hash)
  if (!turn) return { reason: `${name} is for a turn that the record does not hold` }
  if (receiptFor(chain.game, chain.commitment, turn).digest === claims.digest) return undefined
  return { turn: turn.n, reason: `${name} is for other orders or another nonce` }
}

/** Checks the chain, the dice, the seal, and any receipts or mailed seals that a player kept. */
export async function flawInRecord(record: GameRecord, receipts: readonly string[] = []): Promise<Flaw | undefined> {
  const seal = await claimsIn(record.seal, record.keys)
  let flaw = flawInChain(record) ?? flawAgainst(record, seal && 'turns' in seal ? seal : undefined, 'the seal')
  for (const [position, receipt] of receipts.entries()) {
    flaw ??= flawAgainst(record, await claimsIn(receipt, record.keys), `receipt ${position + 1}`)
  }
  return flaw
}

export function flawInWords({ turn, reason }: Flaw): string {
  return `Not verified${turn === undefined ? '' : ` at turn ${turn}`}: ${reason}.`
}

/** `{"alg":"EdDS`, with which each receipt and seal begins, and the token in a mail's unsubscribe link does not. */
const OPENING = 'eyJhbGciOiJFZERT'

/**
 * The receipts and seals in pasted text, which a mail program may have wrapped or quoted. What is not whole is
 * returned too, so that it fails its check instead of going unchecked.
 */
export function receiptsIn(text: string): string[] {
  const [before = '', ...pieces] = text.replace(/[\s>=]/g, '').split(OPENING)
  if (pieces.length === 0) return [before]
  return pieces.map((piece) => OPENING + (piece.match(/^[\w-]+\.[\w-]+\.[\w-]{86}/)?.[0] ?? piece))
}
