import type { ReactNode } from 'react'
import type { Turn } from '../game/turn'
import './order-sheet.css'

interface DraftProps<Orders> {
  turn: Turn<Orders>
  orders: Orders
  refused: boolean
  /** Called before the whole draft is replaced or sent, to close whatever part of it is open. */
  onLeave?(): void
  /** Stays in sight above the footer. */
  notices?: ReactNode
  /** What is legal, but may not be meant. */
  warnings?: readonly string[]
  /** Beside the button that sends: the draft in a line, or the way to what is refused. */
  gist: ReactNode
  children: ReactNode
}

/** A ruleset's forms, between the staff's plan and the button that sends. An empty object must be orders to pass. */
export function DraftSheet<Orders extends object>(props: DraftProps<Orders>): ReactNode {
  const { turn, orders, onLeave, warnings = [] } = props
  const isBlank = Object.keys(orders).length === 0
  const leaving = (act: () => void) => (): void => {
    onLeave?.()
    act()
  }
  return (
    <fieldset className="pad" disabled={turn.busy} aria-label="Draft">
      <div className="scroll stack">
        <div className="actions">
          <button
            type="button"
            className={isBlank && !turn.planned ? 'primary' : undefined}
            data-control="plan"
            onClick={leaving(turn.loadStaffPlan)}
          >
            Use the staff’s plan
          </button>
          <button type="button" disabled={!turn.draft.undo} onClick={() => turn.draft.undo?.()}>
            Undo
          </button>
          {!isBlank && (
            <button type="button" className="quiet" onClick={leaving(() => turn.draft.edit({} as Orders))}>
              Clear
            </button>
          )}
        </div>
        {turn.planned && <small role="status">This is the staff’s plan. Change what you like, then send it.</small>}
        {props.children}
      </div>
      {props.notices}
      {warnings.length > 0 && <p className="notice">{warnings.join(' ')}</p>}
      <footer>
        {props.gist}
        <button
          type="button"
          className="primary"
          data-control="send"
          disabled={props.refused}
          onClick={leaving(() => turn.send(orders))}
        >
          {turn.sending ? 'Sending…' : 'Send orders'}
        </button>
      </footer>
    </fieldset>
  )
}

/** `children` are the orders last sent, if there are any. */
export function SentSheet({ advice, children }: { advice: ReactNode; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus
    <section className="scroll stack" aria-label="Orders sent" tabIndex={0}>
      <p>This is your last position. It will change by itself when it is your move.</p>
      {advice && <small>{advice}</small>}
      {children && <h2 className="rubric">Your last orders</h2>}
      {children}
    </section>
  )
}

export function Refused({ reasons }: { reasons: readonly string[] }): ReactNode {
  if (reasons.length === 0) return null
  return (
    <p className="notice bad" role="alert">
      {[...new Set(reasons)].join(' ')}
    </p>
  )
}
