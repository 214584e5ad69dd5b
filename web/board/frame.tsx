import { Content, List, Root, Trigger } from '@radix-ui/react-tabs'
import type { ReactNode } from 'react'
import type { BoardProps } from '../game/boards'
import { Outcome } from '../game/game-facts'
import { TurnNotice } from '../game/turn-notice'
import { standingOf } from '../lobby/game-card'
import { SentSheet } from './order-sheet'
import type { Story } from './story'
import type { Tabs } from './tabs'
import './frame.css'
import './palette.css'

interface FrameProps<Name extends string, Orders> extends BoardProps<unknown, Orders> {
  className: string
  /** Gives the board that side's colours. */
  side: string
  title: string
  /** Whom the player commands. */
  seat: string
  /** The time and the score. */
  situation: ReactNode
  banner?: ReactNode
  /** The `data-control` of a control to point at. */
  pointing?: string | undefined
  tabs: Tabs<Name>
  story: Story
  panels: Record<Name, ReactNode>
  /** How many things want a look, in a panel other than the signals. */
  counts?: Partial<Record<Name, number | undefined>>
  /** The order sheet on the player's move, the orders that were sent while he waits, and what follows the outcome. */
  draft: ReactNode
  sent: ReactNode
  result?: ReactNode
  /** Why this player may have long to wait. */
  whileWaiting?: ReactNode
  /** The map. */
  children: ReactNode
}

/** What every board has around its map: the situation above, panels to one side and the orders to the other. */
export function Frame<Name extends string, Orders>(props: FrameProps<Name, Orders>): ReactNode {
  const { game, turn, tabs, story } = props
  const counts: Record<string, number | undefined> = { ...props.counts, Signals: story.watched ? 0 : story.news.length }
  const { narrow } = tabs
  const panels = Object.entries(props.panels) as [Name, ReactNode][]
  const heading = game.outcome ? 'Result' : 'Orders'
  const notice = <TurnNotice game={game} turn={turn} />
  const result = (
    <section className="scroll stack" aria-label="Result">
      <Outcome game={game} />
      {props.result}
    </section>
  )
  const sent = <SentSheet advice={props.whileWaiting}>{game.sentOrders !== null && props.sent}</SentSheet>
  const orders = game.outcome ? result : game.decision ? props.draft : sent
  return (
    <main
      className={`board ${props.className}`}
      data-side={props.side}
      data-narrow={narrow}
      data-pointing={props.pointing}
    >
      <header className="situation">
        <h1>
          {props.title} <small>{props.seat}</small>
        </h1>
        {props.situation}
        <span className={game.yourMove ? 'stamp urgent' : 'stamp'}>{standingOf(game)}</span>
      </header>
      {props.banner}
      {props.children}
      <Root className="panels" value={tabs.tab} onValueChange={(value) => tabs.turnTo(value as Name)}>
        <List className="tabs" aria-label="Panels">
          {panels.map(([name]) => (
            <Trigger key={name} value={name}>
              {name} {counts[name] ? <span className="count">{counts[name]}</span> : null}
            </Trigger>
          ))}
          {narrow && (
            <Trigger value="Orders" data-due={game.yourMove} data-control="orders">
              {heading}
            </Trigger>
          )}
        </List>
        {narrow && notice}
        {panels.map(([name, content]) => (
          <Content key={name} value={name} className="scroll stack">
            {content}
          </Content>
        ))}
        {narrow && (
          <Content value="Orders" className="order-tab">
            {orders}
          </Content>
        )}
      </Root>
      {!narrow && (
        <div className="order-column" onFocusCapture={() => tabs.turnTo('Orders')}>
          <h2 className="rubric">{heading}</h2>
          {notice}
          {orders}
        </div>
      )}
    </main>
  )
}
