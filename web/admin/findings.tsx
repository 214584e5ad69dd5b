import type { Findings } from '@src/audit/schemas'
import type { GameEntry } from '@src/games/schemas'
import type { ReactNode } from 'react'
import { holderOf } from '../lobby/terms'
import { capitalised, counted } from '../parts/wording'

export function playersOf({ seats }: GameEntry): string {
  return seats.map((seat) => `${capitalised(seat.name)}: ${holderOf(seat)}`).join(', ')
}

/** What the server found on checking the whole game. */
export function Checks({ findings: { verified, checks, counts, revision } }: { findings: Findings }): ReactNode {
  const passed = {
    chain: `All ${counted(counts.dice, 'die', 'dice')} follow from the secret, and the chain is whole.`,
    length: `All ${counted(counts.turns, 'turn')} are there.`,
    rules: `${counted(counts.redecided, 'turn')}, decided again from the orders, came out the same.`,
    receipt: 'The history agrees with the receipt that the player kept.',
  }
  const failed = { chain: 'Chain and dice', length: 'Length', rules: 'Rules', receipt: 'Receipt' }
  return (
    <section className={verified ? 'notice good checks' : 'notice bad checks'} aria-label="Checks">
      <h2>{verified ? 'Verified' : 'Not verified'}</h2>
      <ul>
        {checks.map(({ name, flaw }) => (
          <li key={name} data-mark={flaw ? '✗' : '✓'}>
            {flaw ? (
              <b>
                {failed[name]}
                {flaw.turn !== undefined && `, at turn ${flaw.turn}`}: {flaw.reason}.
              </b>
            ) : (
              passed[name]
            )}
          </li>
        ))}
        {counts.otherRevision > 0 && (
          <li data-mark="–">
            Not decided again: {counted(counts.otherRevision, 'turn')} played under a rules revision other than this
            server’s {revision}. That is not tampering.
          </li>
        )}
        {!checks.some(({ name }) => name === 'receipt') && (
          <li data-mark="–">
            No player’s receipt was checked. Only one of those can show a rewrite of the whole game.
          </li>
        )}
      </ul>
    </section>
  )
}
