import type { View } from '@src/rulesets/fleet/model/view'
import type { Orders } from '@src/rulesets/fleet/orders/schema'
import type { ReactNode } from 'react'
import type { PictureProps } from '../game/boards'
import { ChartTable } from './map/chart-table'
import { PictureTable } from './picture-table'

export default function Picture({ view, orders, earlier = [] }: PictureProps<View, Orders>): ReactNode {
  return (
    <PictureTable view={view} commands={orders?.commands ?? []}>
      <ChartTable trail={earlier} framing={`${view.own.side} ${view.aftermath !== null}`} />
    </PictureTable>
  )
}
