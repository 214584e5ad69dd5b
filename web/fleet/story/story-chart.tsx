import type { View } from '@src/rulesets/fleet/model/view'
import type { ReactNode } from 'react'
import { useTrail } from '../../game/positions'
import { ChartTable } from '../map/chart-table'
import type { Pad } from '../orders/pad'
import { TableContext, useTable } from '../table'
import { isFight } from './reports'
import { type FleetStory, type Incident, incidentsIn } from './scenes'

interface StoryChartProps {
  story: FleetStory
  pad?: Pad
  editing?: boolean
}

/** The board's chart: the present with the fights that led to it, or a scene from the past that takes no orders. */
export function StoryChart({ story, pad, editing }: StoryChartProps): ReactNode {
  const table = useTable()
  const { scene, scenes, head } = story
  const trail = useTrail<View>(story.vantage, story.position)
  const fought = incidentsIn(table.view, story.news.filter(isFight)).map(
    (fight): Incident => ({ ...fight, kind: 'past-fight' }),
  )
  return (
    <TableContext value={scene ? { ...table, view: scene.view, commands: [], selection: null, begin: null } : table}>
      <ChartTable
        pad={scene ? undefined : pad}
        editing={editing}
        trail={trail}
        incidents={scene?.incidents ?? fought}
        framing={`${table.view.now} ${Boolean(head)}`}
        framed={head ? scenes?.flatMap(({ incidents }) => incidents.map(({ hex }) => hex)) : []}
      />
    </TableContext>
  )
}
