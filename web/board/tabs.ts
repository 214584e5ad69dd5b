import type { GameReply } from '@src/games/schemas'
import { useState } from 'react'
import { versionOf } from '../game/live-game'
import { useNarrow } from '../parts/narrow'
import type { Story } from './story'

/** Which panel is open. The orders are one of the panels only in a narrow window. */
export interface Tabs<Name extends string> {
  readonly narrow: boolean
  readonly tab: Name | 'Orders'
  turnTo(tab: Name | 'Orders'): void
}

interface Openings<Name> {
  readonly first: Name | 'Orders'
  /** What a narrow window opens on when there are no orders to give. */
  readonly idle?: Name | 'Orders'
  /** A choice of tab lasts until this changes: as a rule, with the position. */
  readonly moment?: string
}

/** Turning to any panel, or to the orders, brings the map back from the story to the present. */
export function useTabs<Name extends string>(
  game: GameReply,
  story: Story,
  openings: Openings<NoInfer<Name>>,
): Tabs<Name> {
  const { first, idle = 'Orders', moment = versionOf(game) } = openings
  const narrow = useNarrow()
  const [chosen, choose] = useState<{ moment: string; tab: Name | 'Orders' }>()
  const canShow = (tab: string): boolean => narrow || tab !== 'Orders'
  const usual = narrow && !game.decision ? idle : first
  return {
    narrow,
    tab: chosen?.moment === moment && canShow(chosen.tab) ? chosen.tab : usual,
    turnTo(tab) {
      story.show(null)
      if (canShow(tab)) choose({ moment, tab })
    },
  }
}
