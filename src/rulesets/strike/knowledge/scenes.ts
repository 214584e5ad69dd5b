import { sumOf } from '../../../tabletop/tally.ts'
import { timeInWords } from '../model/clock.ts'
import { afloat, isShip, named, type Platform, platformsOf } from '../model/pieces.ts'
import type { Contact, View } from '../model/view.ts'
import type { ContentsOf, StrikeMessage } from './messages.ts'

// What happened between two of a side's positions, told again by booking its reports on the earlier one.

type Signal = StrikeMessage & { readonly when: string }

export type Launch = Omit<ContentsOf<'launched'>, 'planes'>

export interface Scene<Report> {
  readonly reports: readonly Report[]
  /** The chart as it stood then. Planes and points are not kept up, so a board leaves them out. */
  readonly view: View
  /** The strike that it is a part of. */
  readonly strike: Launch | undefined
}

/** These are no part of a strike. */
const OPERATIONS: readonly Signal['kind'][] = ['period', 'plotted', 'waited', 'moved', 'readied', 'repaired']
/** These begin a scene. Any other report follows from the one before it. */
const OPENERS: readonly Signal['kind'][] = [...OPERATIONS, 'alarm', 'dogfight', 'flak']

function isByFlyingBoat({ data }: Signal): boolean {
  return 'searcher' in data && data.searcher === 'flying boat'
}

function opensScene(report: Signal, open: readonly Signal[], next: Signal | undefined): boolean {
  const { kind, data } = report
  // A force gives itself away as it launches, and that is reported first.
  if (kind === 'revealed')
    return next?.kind === 'launched' && next.data.from === data.force && open.at(-1)?.kind !== 'spotted'
  if (kind === 'launched') return open[0]?.kind !== 'revealed'
  if (kind === 'attack') return !open.some((other) => other.kind === 'attack' && other.data.target === data.target)
  return OPENERS.includes(kind) || isByFlyingBoat(report)
}

/** A report calls a force by its name, or by its number while it is concealed. */
function calledIn(forces: readonly Contact[], word: string): Contact | undefined {
  return forces.find(({ name, marker }) => word === name || word === `contact ${marker}`)
}

/** The strike in the air, as its launch was reported. */
export function launchIn({ raid, own, enemy, side }: View): Launch | undefined {
  if (!raid) return undefined
  const [attacker, defender] = raid.side === side ? [own, enemy] : [enemy, own]
  const { zone: origin } = attacker.forces.find(({ name }) => name === raid.from) ?? attacker.base
  const { zone, name } = defender.forces.find(({ marker }) => marker === raid.target) ?? defender.base
  return { by: raid.side, from: raid.from, origin, target: name ?? `contact ${raid.target}`, zone, size: raid.size }
}

function forcesOf(view: View, side: string): Contact[] {
  return side === view.side ? view.own.forces : view.enemy.forces
}

function platformIn({ own, enemy }: View, name: string): Platform | undefined {
  return [...platformsOf(own), ...platformsOf(enemy)].find((platform) => platform.name === name)
}

function reveal(view: View, { by, marker, force, ships }: ContentsOf<'revealed'>): void {
  const revealed = forcesOf(view, by).find((each) => each.marker === marker)
  if (!revealed) return
  if (by === view.side) Object.assign(revealed, { concealed: false, present: ships.length > 0 })
  else if (ships.length === 0) view.enemy.forces = view.enemy.forces.filter((each) => each !== revealed)
  else {
    const cards = named(view.setting[by].forces, force).ships.filter(({ name }) => ships.includes(name))
    const seen = cards.map((card) => ({ ...card, damage: 0, flooding: 0 }))
    Object.assign(revealed, { concealed: false, name: force, ships: seen })
  }
}

/** No report gives the numbers that are dealt at nightfall, so they are taken from the later position. */
function conceal(view: View, after: View, later: readonly Signal[]): void {
  view.own.forces = structuredClone(after.own.forces)
  view.enemy.forces = structuredClone(after.enemy.forces)
  for (const { kind, data } of later.toReversed()) {
    if (kind !== 'moved') continue
    for (const { force, from } of data.courses) {
      Object.assign(calledIn(forcesOf(view, data.by), force) ?? {}, { zone: from })
    }
  }
}

/** No report gives the old damage of a ship that comes into sight, so it is worked back from the later position. */
function recallDamage(view: View, after: View, later: readonly Signal[]): void {
  for (const ship of [...view.own.forces, ...view.enemy.forces].flatMap(({ ships }) => ships)) {
    const atLast = platformIn(after, ship.name)
    if (!atLast || !isShip(atLast)) continue
    const hits = later.flatMap(({ kind, data }) => (kind === 'attack' && data.target === ship.name ? data.hits : []))
    ship.damage = Math.max(0, atLast.damage - sumOf(hits, ({ structure }) => structure))
    ship.flooding = Math.max(0, atLast.flooding - sumOf(hits, ({ flooding }) => flooding))
  }
}

function book(view: View, { kind, data }: Signal): void {
  switch (kind) {
    case 'period':
      view.storms = data.storms
      view.own.base.patrols = []
      view.enemy.base.patrols = []
      return
    case 'plotted':
      view[data.by === view.side ? 'own' : 'enemy'].base.patrols.push(...data.zones)
      return
    case 'moved':
      for (const { force, to, anchor } of data.courses) {
        Object.assign(calledIn(forcesOf(view, data.by), force) ?? {}, { zone: to, anchored: anchor })
      }
      return
    case 'revealed':
      reveal(view, data)
      return
    case 'attack': {
      const target = platformIn(view, data.target)
      if (!target) return
      target.damage += sumOf(data.hits, ({ structure }) => structure)
      if (isShip(target)) target.flooding += sumOf(data.hits, ({ flooding }) => flooding)
      return
    }
    case 'destroyed': {
      const lost = platformIn(view, data.platform)
      if (lost) lost.damage = lost.structure
      const isSunk = (force: Contact): boolean => force.ships.length > 0 && afloat(force).length === 0
      for (const force of view.own.forces) force.present &&= !isSunk(force)
      view.enemy.forces = view.enemy.forces.filter((force) => !isSunk(force))
      return
    }
  }
}

export function scenesOf<Report extends Signal>(
  { view: before }: { view: View },
  after: View,
  news: readonly Report[],
): Scene<Report>[] {
  if (after.now === 0 && !after.raid) return []
  const cuts: Report[][] = []
  for (const [place, report] of news.entries()) {
    const open = cuts.at(-1)
    if (open && !opensScene(report, open, news[place + 1])) open.push(report)
    else cuts.push([report])
  }

  const view = structuredClone({ ...before, raid: null, question: null })
  let strike = launchIn(before)
  return cuts.map((reports, place) => {
    const later = cuts.slice(place + 1).flat()
    for (const report of reports) {
      while (view.now < after.now && timeInWords(view.setting, view.now) !== report.when) view.now++
      // Before its first turn a side has no earlier position, and the present one has all this booked.
      if (before !== after) book(view, report)
      if (report.kind === 'launched') strike = report.data
      else if (OPERATIONS.includes(report.kind) || isByFlyingBoat(report)) strike = undefined
      if (report.kind === 'period' && report.data.night) conceal(view, after, later)
    }
    recallDamage(view, after, later)
    return { reports, view: structuredClone(view), strike }
  })
}
