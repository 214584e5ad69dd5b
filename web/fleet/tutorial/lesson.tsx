import type { View } from '@src/rulesets/fleet/model/view'
import type { Orders } from '@src/rulesets/fleet/orders/schema'
import type { ReactNode } from 'react'
import type { Tabs } from '../../board/tabs'
import type { BoardProps } from '../../game/boards'
import { isFight } from '../story/reports'
import type { FleetStory } from '../story/scenes'
import { COURSE, isSolo } from './course'
import './tutorial.css'

const CONTROLS = { watch: 'Watch what happened', orders: 'Orders', plan: 'Use the staff’s plan', send: 'Send orders' }

type Control = keyof typeof CONTROLS

/** The control that a learner should use next, if this is a lesson. */
export function nextControl(
  { game, turn }: BoardProps<View, Orders>,
  { narrow, tab }: Tabs<string>,
  story: FleetStory,
): Control | undefined {
  const { view, decision } = game
  const unseen = story.news.some(isFight) && !story.watched
  if (!view.own.lesson && !isSolo(view.setting)) return undefined
  if (unseen && tab === 'Signals' && !turn.draft.orders) return 'watch'
  if (!decision || story.head?.playing) return undefined
  if (narrow && tab !== 'Orders') return 'orders'
  return turn.draft.orders ? 'send' : 'plan'
}

/** This turn's lesson, and the name of the control that the board points at. */
export function Lesson({ view, control }: { view: View; control: Control | undefined }): ReactNode {
  const place = COURSE.findIndex(({ scenario }) => scenario === view.setting.id)
  if (!view.own.lesson) return null
  return (
    <section className="lesson" aria-label="Lesson">
      <p>
        <b className="rubric">{place < 0 ? 'Lesson' : `Lesson ${place + 1} of ${COURSE.length}`}</b> {view.own.lesson}
      </p>
      <p className="cue" aria-live="polite">
        {control ? (
          <>
            Next, press <b>{CONTROLS[control]}</b>
          </>
        ) : (
          'Watch the chart.'
        )}
      </p>
    </section>
  )
}
