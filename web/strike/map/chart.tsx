import type { StrikeMessage } from '@src/rulesets/strike/knowledge/messages'
import type { Scene } from '@src/rulesets/strike/knowledge/scenes'
import { isNight } from '@src/rulesets/strike/model/clock'
import type { Orders } from '@src/rulesets/strike/orders/schema'
import type { Point } from '@src/tabletop/hex'
import { type ReactNode, type SVGProps, useState } from 'react'
import { boxOver, widened } from '../../board/box'
import { useViewport } from '../../board/viewport'
import { ZoomButtons } from '../../board/zoom-buttons'
import { useNarrow } from '../../parts/narrow'
import { canOperate, isSelected, type Table } from '../table'
import { Counter } from './counter'
import { openingsFor, strikeAgainst } from './gestures'
import { frameOf, laidOut, type PlacedPiece, placedAt, pointOf, ZONE_OUTLINE, zoneUnder } from './layout'
import { pressable } from './pressable'
import { Patrol, Sea } from './sea'
import { Flashes, type Track, TrackLine, tracksOf } from './tracks'
import './map.css'

/** In the chart's units, how far a pointer must go for a press to become a drag, and how near a drop hits a counter. */
const REACH = 32
/** Left clear beside the chart for the zoom buttons. */
const BUTTON_ROOM = 70
const ACTION_MARGIN = 70

function isNear(a: Point, b: Point): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) < REACH
}

/** The forces at sea, and the ends of every track. */
function actionIn(pieces: readonly PlacedPiece[], tracks: readonly Track[]): Point[] {
  const places = [...pieces.filter(({ symbol }) => symbol !== 'base'), ...tracks.flatMap(({ from, to }) => [from, to])]
  return places.map(({ zone }) => pointOf(zone))
}

interface ChartProps {
  table: Table
  /** What has moved, besides what the orders would move. */
  tracks?: readonly Track[]
  scene?: Scene<StrikeMessage & { id: number }> | undefined
}

export function Chart({ table, tracks = [], scene }: ChartProps): ReactNode {
  const { view, orders, selection, select, change } = table
  const [drag, setDrag] = useState<{ piece: PlacedPiece; to: Point } | null>(null)
  const frame = frameOf(view.setting.chart)
  const pieces = laidOut(view)
  // A phone's whole chart is too small to follow a scene on.
  const action = useNarrow() && scene ? actionIn(pieces, tracks) : []
  const { right, ...sides } = action.length > 0 ? boxOver(action, ACTION_MARGIN) : frame
  const subject = { ...sides, right: right + BUTTON_ROOM }
  const viewport = useViewport({
    bounds: widened({ ...frame, right: frame.right + BUTTON_ROOM }, BUTTON_ROOM),
    subject,
    scales: [0.15, 2.5],
    fitting: [0.15, action.length > 0 ? 1 : 2.5],
    framing: JSON.stringify(subject),
  })
  const inHand = drag?.piece.selection ?? selection
  const openings = openingsFor(table, inHand)
  const strikes = new Map(pieces.map((piece) => [piece, strikeAgainst(table, inHand, piece)]))

  function write(fields: Orders | undefined): void {
    if (!fields) return
    change?.(fields)
    select(null)
  }

  function press(piece: PlacedPiece): void {
    const plotted = inHand?.kind === 'boat' ? openings.find(({ zone }) => zone === piece.zone)?.orders : undefined
    const fields = plotted ?? strikes.get(piece)
    if (fields) write(fields)
    else select(isSelected(table, piece.selection) ? null : piece.selection)
  }

  function draggable(piece: PlacedPiece): SVGProps<SVGGElement> {
    if (piece.selection.kind !== 'own' || !canOperate(table)) return {}
    return {
      onPointerDown(event) {
        viewport.pinned.current = true
        event.currentTarget.setPointerCapture(event.pointerId)
      },
      onLostPointerCapture() {
        viewport.pinned.current = false
      },
      onPointerMove(event) {
        const to = viewport.pointUnder(event.nativeEvent)
        if (event.currentTarget.hasPointerCapture(event.pointerId) && (drag || !isNear(to, piece.at)))
          setDrag({ piece, to })
      },
      onPointerCancel: () => setDrag(null),
      // A press and a drop are told apart when the pointer lifts, so only a click that no pointer made counts.
      onClick: ({ detail }) => detail === 0 && press(piece),
      onPointerUp(event) {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return
        if (!drag) return press(piece)
        const struck = pieces.find((other) => strikes.get(other) && isNear(other.at, drag.to))
        write(struck ? strikes.get(struck) : openings.find(({ zone }) => zone === zoneUnder(drag.to))?.orders)
        setDrag(null)
      },
    }
  }

  return (
    <div className="viewport">
      <svg
        className="duel-chart"
        ref={viewport.pane}
        role="application"
        aria-label="Chart"
        data-night={isNight(view)}
        onKeyDown={({ key }) => key === 'Escape' && select(null)}
      >
        <g ref={viewport.sheet}>
          <Sea view={view} />
          {[...new Set(orders.plot)].map((zone) => (
            <Patrol key={zone} zone={zone} whose="own" />
          ))}
          {openings.map(({ zone, label, orders: fields }) => (
            <g key={zone} className="open-zone" transform={placedAt(pointOf(zone))} {...pressable(() => write(fields))}>
              <title>{label}</title>
              <polygon points={ZONE_OUTLINE} transform="scale(0.95)" />
            </g>
          ))}
          {[...[...tracks, ...tracksOf(view, orders)].entries()].map(([place, track]) => (
            <TrackLine key={place} track={track} pieces={pieces} />
          ))}
          {scene && <Flashes key={scene.reports[0]?.id} scene={scene} pieces={pieces} />}
          {pieces.map((piece) => (
            <Counter
              key={`${piece.key} ${Boolean(scene)}`}
              piece={piece}
              inReach={strikes.get(piece) !== undefined}
              aria-pressed={isSelected(table, piece.selection)}
              {...pressable(() => press(piece))}
              {...draggable(piece)}
              onKeyUp={() => viewport.bringIntoSight(piece.at)}
            />
          ))}
          {drag && (
            <line className="drag-line" x1={drag.piece.at.x} y1={drag.piece.at.y} x2={drag.to.x} y2={drag.to.y} />
          )}
        </g>
      </svg>
      <ZoomButtons viewport={viewport} />
    </div>
  )
}
