import type { DogfightMessage } from '@src/rulesets/dogfight/knowledge/messages'
import { harmedIn, type Scene } from '@src/rulesets/dogfight/knowledge/scenes'
import { aloft } from '@src/rulesets/dogfight/model/pieces'
import { enemyOf, type Side } from '@src/rulesets/dogfight/model/sides'
import { inArc } from '@src/rulesets/dogfight/odds/fire'
import type { Hex } from '@src/tabletop/hex'
import { hexesOn } from '@src/tabletop/hex'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { widened } from '../../board/box'
import { type Lens, useViewport } from '../../board/viewport'
import { ZoomButtons } from '../../board/zoom-buttons'
import { useNarrow } from '../../parts/narrow'
import type { Pad } from '../orders/pad'
import { Ghost } from './counter'
import { Courses } from './courses'
import { at, closeUpOf, frameOf, outlines } from './geometry'
import { Gunfire } from './gunfire'
import { useHandling } from './handling'
import { SkyMap } from './sky-map'

/** A hex is 100 units across. */
const LENS = { scales: [0.15, 1.5], fitting: [0.15, 0.6] } satisfies Partial<Lens>
const SLACK = 150

function Pencil({ pad, over }: { pad: Pad; over: Side }): ReactNode {
  const { scenario, side } = pad.view
  const moves = pad.moves.filter(({ flyer }) => flyer.over === over)
  const open = moves.find(({ flyer }) => flyer.id === pad.selected)
  const expected = open ? aloft(open.expected).filter((foe) => foe.side !== side) : []
  const arc =
    open?.course.fate === 'flying' ? hexesOn(scenario.map).filter((hex) => inArc(scenario, open.course, hex)) : []
  return (
    <g>
      <path className="arc" d={outlines(arc)} />
      {pad.reach?.over === over && <path className="reach" d={outlines(pad.reach.hexes, 0.86)} />}
      {expected.map((foe) => (
        <g key={foe.id} transform={at(foe.hex)}>
          <Ghost flyer={foe} kind="expected" />
        </g>
      ))}
      <Courses moves={moves.filter((move) => move !== open)} faint={open !== undefined} />
    </g>
  )
}

function hintFor({ view, editable, reach, selected }: Pad, over: Side): string {
  if (!editable || view.stage === 'purchase')
    return 'A tag gives the aircraft and its altitude. Flak covers the shaded hexes.'
  if (reach?.over === over) {
    return view.stage === 'flight'
      ? `Tap a ringed hex to fly ${selected} there; again to turn it.`
      : `Tap a ringed hex to start ${selected} there.`
  }
  if (view.stage !== 'sorties') return 'Tap or drag an aircraft. Tags give number and altitude.'
  return view.sky.length > 0
    ? 'The lines and crosses show the last round’s fight.'
    : 'A mission enters on the edge of the enemy’s map.'
}

/** What a phone has room for: the reach of the aircraft in hand, or else the fight. Empty for the whole map. */
function focusOf({ view, over, reach, selected }: Pad): Hex[] {
  if (view.stage !== 'flight') return []
  const flyers = aloft(view.sky).filter((flyer) => flyer.over === over)
  const inHand = flyers.find(({ id }) => id === selected)
  return inHand && reach ? [inHand.hex, ...reach.hexes] : flyers.map(({ hex }) => hex)
}

function fightIn({ view: { sky }, reports }: Scene<DogfightMessage>): Hex[] {
  const fallen = harmedIn(reports, 'destroyed')
  return sky.filter(({ id, fate }) => fate === 'flying' || fallen.includes(id)).map(({ hex }) => hex)
}

/** A scene is only looked at, and its draft is nothing. */
function padFor(pad: Pad, { view, over }: Scene<DogfightMessage>): Pad {
  return { ...pad, view, over, editable: false, drafted: [], moves: [], reach: undefined, selected: null }
}

interface TableProps {
  pad: Pad
  /** What is shown in place of the present. */
  scene: Scene<DogfightMessage> | undefined
  /** The player has chosen a map. */
  onTurn(): void
}

/** One map at a time, with the draft pencilled in. */
export function PlottingTable({ scene, onTurn, ...present }: TableProps): ReactNode {
  const pad = scene ? padFor(present.pad, scene) : present.pad
  const { view, over } = pad
  const { scenario, side, sky } = view
  const narrow = useNarrow()
  const frame = frameOf(scenario)
  const focus = !narrow ? [] : scene ? fightIn(scene) : focusOf(pad)
  const subject = focus.length > 0 ? closeUpOf(focus) : frame
  const viewport = useViewport({ ...LENS, bounds: widened(frame, SLACK), subject })
  const { isLifted, handlers, controlsOf } = useHandling(viewport, pad)

  const framing = JSON.stringify([over, subject])
  const framed = useRef(framing)
  useLayoutEffect(() => {
    if (isLifted || framed.current === framing) return
    framed.current = framing
    viewport.reset()
  })

  const inHand = pad.moves.filter(({ flyer }) => flyer.id === pad.selected && flyer.over === over)
  return (
    <section className="plotting-table table-top" aria-label="Maps">
      <div className="tabs">
        {[enemyOf(side), side].map((whose) => {
          const flying = aloft(sky).filter((flyer) => flyer.over === whose).length
          return (
            <button
              key={whose}
              type="button"
              aria-pressed={whose === over}
              onClick={() => {
                onTurn()
                pad.show(whose)
              }}
            >
              {whose === side ? 'Defend' : 'Attack'} {scenario[whose].carrier}
              {flying > 0 && <small>{flying} aloft</small>}
            </button>
          )
        })}
      </div>
      <div className="viewport">
        {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
        <svg
          ref={viewport.pane}
          className="sky-map"
          role="group"
          aria-label={`The map over ${scenario[over].carrier}`}
          {...handlers}
        >
          <g ref={viewport.sheet}>
            <SkyMap
              key={Number(Boolean(scene))}
              view={view}
              over={over}
              drafted={pad.drafted}
              controlsOf={controlsOf}
              overlay={<Courses moves={inHand} />}
            >
              {scene ? <Gunfire scene={scene} /> : <Pencil pad={pad} over={over} />}
            </SkyMap>
          </g>
        </svg>
        <ZoomButtons viewport={viewport} />
      </div>
      <small>{scene ? 'A burst marks harm done, and a ring a miss.' : hintFor(pad, over)}</small>
    </section>
  )
}
