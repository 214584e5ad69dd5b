import type { Hex } from '@src/tabletop/hex'
import { type ReactNode, useState } from 'react'
import { type Selection, type Table, TableContext } from './table'

type Props = Pick<Table, 'view' | 'commands'> & { children: ReactNode }

/** Holds a chart that takes no orders, though its pieces and hexes can be picked out. */
export function PictureTable({ view, commands, children }: Props): ReactNode {
  const [selection, select] = useState<Selection | null>(null)
  const [marked, mark] = useState<Hex | null>(null)
  return (
    <TableContext value={{ view, commands, selection, select, marked, mark, begin: null }}>
      <div className="fleet-picture" data-side={view.own.side}>
        {children}
      </div>
    </TableContext>
  )
}
