import type { Incident } from '@src/rulesets/airwar/knowledge/scenes'
import type { View } from '@src/rulesets/airwar/model/view'
import type { Orders } from '@src/rulesets/airwar/orders/schema'
import type { Point } from '@src/tabletop/hex'
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { boxAt, widened } from '../../board/box'
import { Flash } from '../../board/flash'
import { useViewport } from '../../board/viewport'
import { ZoomButtons } from '../../board/zoom-buttons'
import { present } from '../../parts/wording'
import { drawnAt, FRAMES } from './frame'
import { IconOf } from './icon'
import { Lines } from './lines'
import { type Spot, spotsOf } from './spots'
import './map.css'

interface MapProps {
  view: View
  orders: Orders
  /** The id of the spot whose facts are shown. */
  selected: string | null
  onSelect(spot: Spot): void
  /** While aircraft are in hand, the spots that can take them. */
  accepts?: ((spot: Spot) => boolean) | undefined
  /** What is happening, in a scene from the past. */
  incident?: Incident | undefined
  children?: ReactNode
}

/** Narrower than this, the markers would crowd each other, so the map is panned instead. */
const LEAST_PIXELS = 576

function styleAt({ x, y }: Point): CSSProperties {
  return { '--x': x, '--y': y } as CSSProperties
}

interface MarkerProps extends MapProps {
  spot: Spot
  onReach(point: Point): void
}

function Marker({ spot, view, selected, onSelect, accepts, onReach }: MarkerProps): ReactNode {
  const point = drawnAt(view.setting.theatre, spot.place)
  const raid = spot.id.startsWith('target') && view.raids.find(({ target }) => target === spot.label)
  const isSelected = selected === spot.id
  const show = useEffectEvent(() => onReach(point))
  useEffect(() => {
    if (isSelected) show()
  }, [isSelected])
  return (
    <button
      type="button"
      className="aw-spot"
      style={styleAt(point)}
      data-icon={spot.icon}
      data-holder={spot.holder}
      data-state={spot.state}
      data-accepts={accepts?.(spot)}
      aria-pressed={isSelected}
      title={present(raid && `A raid of ${raid.size} is coming`, ...spot.facts, spot.ordered).join('. ')}
      onClick={() => onSelect(spot)}
      onKeyUp={() => onReach(point)}
      onDragOver={(event) => accepts?.(spot) && event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault()
        onSelect(spot)
      }}
    >
      <IconOf icon={spot.icon} />
      <span className="aw-name">{spot.label}</span>
      <span aria-hidden>
        {spot.figure && <span className="aw-figure">{spot.figure}</span>}
        {raid && <span className="aw-raid">{raid.size}</span>}
        {spot.sent !== undefined && <span className="aw-sent">{spot.sent || '✓'}</span>}
      </span>
    </button>
  )
}

export function WarMap(props: MapProps): ReactNode {
  const { view, orders, selected, incident, children } = props
  const { width, height } = FRAMES[view.setting.theatre]
  const spots = spotsOf(view, orders)
  const shown = spots.find(({ id }) => id === selected)
  const overlay = useRef<HTMLDivElement>(null)
  const centre =
    incident?.place ?? spots.find(({ label }) => label === view.raids[0]?.target)?.place ?? view.setting.targets[0]
  const frame = boxAt({ x: 0, y: 0 }, width, height)
  const least = LEAST_PIXELS / width
  const viewport = useViewport<HTMLDivElement>({
    bounds: widened(frame, width / 20),
    subject: frame,
    scales: [least / 2, least * 5],
    fitting: [least, least * 5],
    framing: incident?.place.name ?? '',
    focus: centre && drawnAt(view.setting.theatre, centre),
    onMove: ({ x, y, k }) => {
      overlay.current?.style.setProperty('translate', `${x}px ${y}px`)
      overlay.current?.style.setProperty('--scale', String(k))
    },
  })
  return (
    <section className="aw-map table-top" aria-label="Map">
      <div className="viewport">
        <div ref={viewport.pane}>
          <svg className="aw-lines" aria-hidden="true">
            <g ref={viewport.sheet}>
              <Lines view={view} spots={spots} incident={incident} />
            </g>
          </svg>
          <div className="aw-spots" ref={overlay}>
            {incident && (
              <svg
                key={incident.place.name}
                className="aw-flash"
                style={styleAt(drawnAt(view.setting.theatre, incident.place))}
                aria-hidden="true"
              >
                <Flash isFight={incident.isFight} />
              </svg>
            )}
            {spots.map((spot) => (
              <Marker key={spot.id} {...props} spot={spot} onReach={viewport.bringIntoSight} />
            ))}
          </div>
        </div>
        <ZoomButtons viewport={viewport} />
      </div>
      <p className="aw-note" role="status">
        {shown ? (
          <>
            <b>{shown.label}:</b> {shown.facts.join(' · ')}
          </>
        ) : (
          <small>Allied reach: dotted for army air, dashed for interceptors.</small>
        )}
      </p>
      {children}
    </section>
  )
}
