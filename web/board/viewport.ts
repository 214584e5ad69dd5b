import type { Point } from '@src/tabletop/hex'
import { pointer, type Selection, select } from 'd3-selection'
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from 'd3-zoom'
import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
import { type Box, isWithin } from './box'

export const ZOOM_STEP = 1.5
const EDGE_PIXELS = 30

/** Pixels to one of the map's units. */
type Scales = [least: number, most: number]

export interface Lens {
  /** How far the map can be panned. */
  readonly bounds: Box
  readonly scales: Scales
  /** What is fitted to the pane, at first and whenever its size changes. */
  readonly subject: Box
  readonly fitting?: Scales
  /** The subject is also fitted whenever this changes. */
  readonly framing?: string | undefined
  /** What to have in the middle when the subject does not fit. */
  readonly focus?: Point | undefined
  /** Pixels to keep free beside the subject. */
  readonly gutter?: number
  /** And below it. */
  readonly sill?: number
  /** Moves whatever lies over the sheet and is no part of it. */
  onMove?(transform: ZoomTransform): void
}

export interface Viewport<Pane extends Element = SVGSVGElement> {
  /** The element that takes the gestures. */
  readonly pane: RefObject<Pane | null>
  /** The group that is moved and scaled. */
  readonly sheet: RefObject<SVGGElement | null>
  /** While this is true, a press does not pan. */
  readonly pinned: RefObject<boolean>
  readonly scale: number
  /** What was in sight when the map last came to rest. */
  readonly inSight: Box | null
  pointUnder(event: MouseEvent): Point
  zoomBy(factor: number): void
  /** Fits the subject again. */
  reset(): void
  zoomTo(box: Box): void
  bringIntoSight(point: Point): void
  sees(point: Point): boolean
}

function sightOf(pane: Element, inset = 0): Box {
  const [left, top] = zoomTransform(pane).invert([inset, inset])
  const [right, bottom] = zoomTransform(pane).invert([pane.clientWidth - inset, pane.clientHeight - inset])
  return { left, top, right, bottom }
}

/** Pan, wheel and pinch zoom. A pan moves one attribute and redraws no component. */
export function useViewport<Pane extends Element = SVGSVGElement>(lens: Lens): Viewport<Pane> {
  const { bounds, scales, subject, fitting = scales, framing, focus, gutter = 0, sill = 0, onMove } = lens
  const pane = useRef<Pane>(null)
  const sheet = useRef<SVGGElement>(null)
  const pinned = useRef(false)
  const [scale, setScale] = useState(fitting[1])
  const [inSight, setInSight] = useState<Box | null>(null)
  const drawnAt = useRef(0)
  // As a layer of its own the sheet slides without being painted again, but a zoom would blur it.
  const slide = (slides: boolean): void => sheet.current?.style.setProperty('will-change', slides ? 'transform' : '')
  const [behaviour] = useState(() =>
    zoom<Pane, unknown>()
      .scaleExtent(scales)
      .translateExtent([
        [bounds.left, bounds.top],
        [bounds.right, bounds.bottom],
      ])
      .clickDistance(6)
      .filter((event: MouseEvent) => !pinned.current && !event.button)
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<Pane, unknown>) => {
        slide(Boolean(sourceEvent) && transform.k === drawnAt.current)
        drawnAt.current = transform.k
        sheet.current?.setAttribute('transform', transform.toString())
        onMove?.(transform)
        setScale(transform.k)
      })
      .on('end', function () {
        slide(false)
        const sight = sightOf(this)
        setInSight((last) => (JSON.stringify(last) === JSON.stringify(sight) ? last : sight))
      }),
  )
  const element = (): Pane => pane.current as Pane
  const selected = (): Selection<Pane, unknown, null, undefined> => select(element())
  const sees = (point: Point): boolean => isWithin(point, sightOf(element(), EDGE_PIXELS))

  function zoomTo({ left, top, right, bottom }: Box): void {
    const { clientWidth, clientHeight } = element()
    const whole = Math.min((clientWidth - gutter) / (right - left), (clientHeight - sill) / (bottom - top))
    const { x, y } = (whole < fitting[0] && focus) || { x: (left + right) / 2, y: (top + bottom) / 2 }
    selected()
      .call(behaviour.transform, zoomIdentity.scale(Math.max(fitting[0], Math.min(fitting[1], whole))))
      .call(behaviour.translateTo, x, y, [clientWidth / 2, (clientHeight - sill) / 2])
  }

  const refit = useEffectEvent(() => pane.current && zoomTo(subject))
  useLayoutEffect(() => {
    // Two quick taps are two choices, not a zoom.
    select(pane.current as Pane)
      .call(behaviour)
      .on('dblclick.zoom', null)
    const watcher = new ResizeObserver(() => refit())
    watcher.observe(pane.current as Pane)
    return () => watcher.disconnect()
  }, [behaviour])
  useLayoutEffect(() => {
    if (framing !== undefined) refit()
  }, [framing])

  return {
    pane,
    sheet,
    pinned,
    scale,
    inSight,
    pointUnder: (event) => {
      const [x, y] = pointer(event, sheet.current)
      return { x, y }
    },
    zoomBy: (factor) => behaviour.scaleBy(selected(), factor),
    reset: () => zoomTo(subject),
    zoomTo,
    sees,
    bringIntoSight: (point) => {
      if (!sees(point)) behaviour.translateTo(selected(), point.x, point.y)
    },
  }
}
