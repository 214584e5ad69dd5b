import { type Chart, onChart } from '@src/rulesets/fleet/model/chart'
import { byId } from '@src/rulesets/fleet/model/side'
import type { View } from '@src/rulesets/fleet/model/view'
import { centreOf, distance, type Hex, hexUnder } from '@src/tabletop/hex'
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
} from 'react'
import { type Box, widened } from '../../board/box'
import { type Lens, useViewport, ZOOM_STEP } from '../../board/viewport'
import { ZoomButtons } from '../../board/zoom-buttons'
import type { Pad } from '../orders/pad'
import { pickingFor } from '../orders/picking'
import type { Incident } from '../story/scenes'
import { isSame, useTable } from '../table'
import { Drafted, Retiring } from './drafted'
import { useForceDrag } from './force-drag'
import { boxAround, frameOf, outlineOf } from './geometry'
import { HexNote } from './hex-note'
import { layOut } from './layout'
import { Course } from './marks'
import { hexOfFlight, type Piece, piecesOf } from './pieces'
import { RangeRings } from './range-rings'
import { HexNumbers, Landmarks, Sea, Sky } from './sea'
import { pieceUnder, Stacks } from './stacks'
import { Sweep } from './sweep'
import { UnderWay } from './under-way'
import { ScaleContext } from './upright'
import { Incidents, Tracks } from './wake'
import { Zones } from './zones'
import './map.css'
import './plot.css'
import './counters.css'

const NUMBERED_FROM_SCALE = 56
const NUMBER_PIXELS = 11
/** Scales are in pixels to a hex. The gutter is for the names of the outermost counters, and the sill for the buttons. */
const LENS = { scales: [5, 140], fitting: [5, 76], gutter: 50, sill: 36 } satisfies Partial<Lens>
const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -100, ArrowRight: 100 }
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }

/** A force farther than this from every enemy is left out of the frame. */
const NEAR_HEXES = 14

/** The hexes worth seeing: the enemy as we know him, and whatever of ours is near. */
function theAction({ own }: View, pieces: readonly Piece[], also: readonly Hex[]): Hex[] {
  const major = pieces.filter(({ minor }) => !minor)
  const hexesOf = (side: boolean): Hex[] => major.filter(({ friendly }) => friendly === side).map(({ hex }) => hex)
  const theirs = [...hexesOf(false), ...also, ...(own.contacts.length > 0 ? [] : [own.brief.enemyExpected])]
  const near = hexesOf(true).filter((hex) => theirs.some((other) => distance(hex, other) <= NEAR_HEXES))
  const zones = own.zones.flatMap(({ hexes }) => hexes)
  return [...theirs, ...zones, ...(near.length > 0 && own.contacts.length > 0 ? near : hexesOf(true))]
}

function boundsOf(chart: Chart): Box {
  const box = widened(frameOf(chart), 2)
  // A counter on the bottom edge must be able to come out from under the buttons.
  return { ...box, bottom: box.bottom + 5 }
}

interface ChartProps {
  /** Without one, the chart is only looked at. */
  pad?: Pad | undefined
  /** False while the open order is out of sight, so that a tap does not change it unseen. */
  editing?: boolean
  /** The positions that led to this one, oldest first. */
  trail: readonly View[]
  incidents?: readonly Incident[]
  /** The chart is fitted to the action whenever this changes, and otherwise only when the action leaves it. */
  framing: string
  /** Hexes to have in the frame besides the action. */
  framed?: readonly Hex[]
  /** Counters for forces that have yet to sail. */
  planned?: readonly Piece[]
}

export function ChartTable({
  pad,
  editing,
  trail,
  incidents = [],
  framing,
  framed = [],
  planned,
}: ChartProps): ReactNode {
  const { view, selection, select, marked: cursor, mark: setCursor } = useTable()
  const { chart } = view.setting
  const pieces = useMemo(() => [...(planned ?? []), ...piecesOf(view)], [view, planned])
  const action = theAction(view, pieces, framed)
  const viewport = useViewport({
    ...LENS,
    bounds: boundsOf(chart),
    subject: boxAround(action, 2.5),
    framing,
  })
  const { scale } = viewport
  const layout = useMemo(() => layOut(pieces, selection, scale, frameOf(chart)), [pieces, selection, scale, chart])
  const { dragged, handlers } = useForceDrag(viewport, pieces, pad)

  const open = pad && editing ? pad.open : null
  const command = open === null ? undefined : pad?.commands[open]
  const picking = pad && editing ? pickingFor(view, pad) : null

  const flight = selection?.kind === 'flight' ? byId(view.own.flights, selection.id) : undefined
  const selectedHex = flight ? hexOfFlight(view, flight) : pieces.find((piece) => isSame(piece, selection))?.hex
  const show = useEffectEvent((hex: Hex) => viewport.bringIntoSight(centreOf(hex)))
  useEffect(() => {
    if (selectedHex !== undefined) show(selectedHex)
  }, [selectedHex])
  useEffect(() => {
    if (cursor !== null) show(cursor)
  }, [cursor])
  const follow = useEffectEvent(() => action.every((hex) => viewport.sees(centreOf(hex))) || viewport.reset())
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new time is the cue
  useLayoutEffect(() => void follow(), [view.now])

  function choose(hex: Hex, piece = pieces.find((other) => other.hex === hex)): void {
    if (!onChart(chart, hex)) return
    setCursor(hex)
    if (picking) picking.pick(hex)
    else select(piece ?? null)
  }

  function onClick(event: MouseEvent): void {
    // The click that ends a drag falls on the element that captured the pointer.
    if (event.target === event.currentTarget) return
    const piece = pieceUnder(event, pieces)
    // A counter can overhang its hex. It stands for that hex only as a thing to select or to strike.
    const byCounter = piece && (!picking || (command && 'target' in command))
    choose(byCounter ? piece.hex : hexUnder(viewport.pointUnder(event.nativeEvent)), piece)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const from = cursor ?? selectedHex ?? pieces[0]?.hex ?? chart.centre.hex
    const [step, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]]
    if (factor) viewport.zoomBy(factor)
    else if (event.key === 'Enter' || event.key === ' ') choose(from)
    else if (step) setCursor(onChart(chart, from + step) ? from + step : from)
    else return
    event.preventDefault()
  }

  return (
    <section className="chart viewport table-top" aria-label="Chart" data-picking={Boolean(picking)}>
      <svg
        ref={viewport.pane}
        role="application"
        aria-label="Chart. Arrow keys move the cursor, Enter picks its hex, plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the chart is a control that takes keys
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in the drawing takes focus; the panels say it all */}
        <g ref={viewport.sheet} aria-hidden="true">
          {/* Nothing is drawn before the first fitting, which would have it all drawn again. */}
          {viewport.inSight && (
            <ScaleContext value={scale}>
              <Sea chart={chart} />
              <Sky view={view} />
              {scale >= NUMBERED_FROM_SCALE && (
                <g fontSize={(NUMBER_PIXELS * 100) / scale}>
                  <HexNumbers chart={chart} inSight={viewport.inSight} />
                </g>
              )}
              <Landmarks view={view} taken={layout.taken} />
              <g clipPath="url(#chart-frame)">
                {pad && <Zones inHand={dragged?.force.id ?? pad.placing} />}
                <Tracks trail={trail} view={view} />
                <UnderWay />
                {!picking && <RangeRings />}
                <Drafted open={open} />
                <Retiring forces={pad?.orders.retire} />
                {dragged && (
                  <g className="drafted">
                    {dragged.deploys ? (
                      <path className="cursor" d={outlineOf([dragged.to])} />
                    ) : (
                      <Course force={dragged.force} waypoints={[dragged.to]} />
                    )}
                  </g>
                )}
              </g>
              {cursor !== null && <path className="cursor" d={outlineOf([cursor])} />}
              <Incidents key={view.now} incidents={incidents} />
              <Stacks layout={layout} />
              {pad && command?.type === 'search' && (
                <Sweep key={open} command={command} viewport={viewport} onChange={pad.revise} />
              )}
            </ScaleContext>
          )}
        </g>
      </svg>
      {picking && <p className="hint">{picking.hint}</p>}
      <HexNote hex={cursor} pieces={picking ? [] : pieces.filter(({ hex }) => hex === cursor)} />
      <ZoomButtons viewport={viewport} />
      {view.weather.clouds.length > 0 && !picking && <p className="wind">Clouds drift {view.weather.wind}</p>}
    </section>
  )
}
