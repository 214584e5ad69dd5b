import type { Flyer } from '../model/pieces.ts'
import { bySide, enemyOf, type Side } from '../model/sides.ts'
import type { View } from '../model/view.ts'
import { MOST_MOVES } from '../odds/flight.ts'
import { type DogfightMessage, momentOf, timeOf } from './messages.ts'

// What happened between two of a seat's positions, worked back from the later one.

type Signal = DogfightMessage & { readonly when: string }

/** The start of a round, or one move on one map. */
export interface Scene<Report> {
  readonly reports: readonly Report[]
  readonly view: View
  readonly over: Side
}

interface Cut<Report> {
  readonly round: number
  readonly move: number
  readonly over: Side
  readonly reports: readonly Report[]
}

/** The aircraft that came to this harm in these reports. */
export function harmedIn(reports: readonly DogfightMessage[], harm: 'damaged' | 'destroyed'): string[] {
  return reports.flatMap(({ kind, data }) => {
    if (kind === 'guns') return data.effect === harm ? data.target : []
    if (kind === 'flak') return data.effect === harm ? data.plane : []
    if (kind === 'deck') return data[harm]
    if (harm === 'damaged') return []
    return kind === 'crash' ? data.plane : kind === 'deck-kills' ? data.destroyed : []
  })
}

/** A view keeps the flights of one round only, so a seat that sat out a round has just its reports. */
function posesIn({ round: now, stage, poses }: View, round: number): View['poses'] {
  return round === (stage === 'sorties' ? now - 1 : now) ? poses : []
}

function mapOf({ sky, side }: View, { data }: DogfightMessage): Side {
  if ('carrier' in data) return data.carrier
  const plane = 'plane' in data ? data.plane : 'planes' in data && data.planes[0]
  return sky.find(({ id }) => id === plane)?.over ?? side
}

/** A round is told map by map, since a board shows one at a time. What is made ready aboard is on neither. */
function cutsOf<Report extends Signal>(
  before: View,
  after: View,
  reports: readonly Report[],
  round: number,
): Cut<Report>[] {
  const maps = [enemyOf(after.side), after.side]
  const told = (move: number): Report[] => reports.filter(({ when }) => when === momentOf(timeOf({ round, move })))
  const flewOver = (over: Side, move: number): boolean =>
    timeOf({ round, move }) > timeOf(before) &&
    after.sky.some((flyer) => flyer.over === over && posesIn(after, round)[move]?.some(({ id }) => id === flyer.id))
  return maps.flatMap((over) =>
    [...Array(MOST_MOVES + 1).keys()].flatMap((move) => {
      const here = told(move).filter((report) => report.kind !== 'readiness' && mapOf(after, report) === over)
      return here.length > 0 || (move > 0 && flewOver(over, move)) ? { round, move, over, reports: here } : []
    }),
  )
}

function skyAt(after: View, { round, move, over, reports }: Cut<Signal>, later: readonly Signal[]): Flyer[] {
  const poses = posesIn(after, round).slice(0, move + 1)
  const gunfire = reports.filter(({ kind }) => kind === 'guns')
  const shotUp = harmedIn(gunfire, 'damaged')
  return after.sky.flatMap((flyer) => {
    const { id, track, laden } = flyer
    const flown = poses.flat().filter((pose) => pose.id === id)
    const pose = flown.at(-1)
    if (!pose || flyer.over !== over) return []
    const { hexes, ...attitude } = pose
    const isOver = flown.length <= move || (flyer.fate === 'down' && !harmedIn(later, 'destroyed').includes(id))
    return {
      ...flyer,
      ...attitude,
      hex: track[hexes - 1] as number,
      track: track.slice(0, hexes),
      damage: flown.length <= move ? flyer.damage : pose.damage + shotUp.filter((plane) => plane === id).length,
      laden: laden || later.some(({ kind, data }) => kind === 'bomb' && data.plane === id),
      fate: isOver ? flyer.fate : 'flying',
    }
  })
}

export function scenesOf<Report extends Signal>(
  { view: before }: { view: View },
  after: View,
  news: readonly Report[],
): Scene<Report>[] {
  const cuts = [...Array(after.round).keys()].flatMap((round) => cutsOf(before, after, news, round + 1))
  return cuts.map((cut, place) => {
    const { round, move, over, reports } = cut
    const later: Signal[] = cuts.slice(place + 1).flatMap((each) => each.reports)
    const spared = harmedIn(later, 'destroyed')
    const carriers = bySide((side) => {
      const { hits, lost, found } = after.carriers[side]
      const toCome = later.filter(({ kind, data }) => kind === 'bomb' && data.hit && data.carrier === side)
      return { hits: hits - toCome.length, lost: lost.filter((id) => !spared.includes(id)), found }
    })
    return { reports, over, view: { ...after, round, move, carriers, sky: skyAt(after, cut, later) } }
  })
}
