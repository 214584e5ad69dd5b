import { type Tally, tally } from '../../../tabletop/tally.ts'
import { draw } from '../../../tabletop/throws.ts'
import { afloat, type Force, isDecoy } from '../model/pieces.ts'
import type { Zone } from '../model/zones.ts'
import { FLYING_BOAT_SPOTS } from '../odds/tables.ts'
import type { Camp } from '../table.ts'

/** What the enemy calls a force. */
export function knownAs({ concealed, marker, name }: Force): string {
  return concealed ? `contact ${marker}` : name
}

export function reveal(camp: Camp, force: Force): void {
  if (!force.concealed) return
  const { name, marker, zone } = force
  const ships = afloat(force).map((ship) => ship.name)
  camp.emit({ type: isDecoy(force) ? 'left-play' : 'revealed', force: name })
  camp.tell({ kind: 'revealed', data: { by: camp.side, marker, force: name, zone, ships } })
  camp.enemy.tell({ kind: 'revealed', data: { by: camp.side, marker, force: isDecoy(force) ? '' : name, zone, ships } })
}

/** A decoy is rolled for like any force, so the die tells nothing until it succeeds. */
export function spot(camp: Camp, searcher: 'strike' | 'flying boat', force: Force, needed: Tally): boolean {
  const { successes, roll } = camp.attempt(
    `spotting by ${searcher}`,
    `${camp.side} seeks contact ${force.marker}`,
    needed,
  )
  const data = { by: camp.side, searcher, target: knownAs(force) }
  camp.table.announce({ kind: successes > 0 ? 'spotted' : 'unseen', data }, [roll])
  if (successes > 0) reveal(camp.enemy, force)
  return successes > 0
}

export function searchByFlyingBoat(camp: Camp): void {
  const forces = camp.enemy.own.forces.toSorted((a, b) => a.marker - b.marker)
  for (const zone of camp.own.base.patrols) {
    for (const force of forces) {
      if (force.present && force.concealed && force.zone === zone)
        spot(camp, 'flying boat', force, tally(FLYING_BOAT_SPOTS))
    }
  }
}

function shuffled(camp: Camp, forces: readonly Force[]): Force[] {
  return draw(camp.table.roll, { purpose: 'dealing markers', subject: camp.side, side: camp.side }, forces)
}

/** Deals the forces out to the stations, which keep their numbers. */
export function deploy(camp: Camp): void {
  const { stations } = camp.table.state.setting[camp.side]
  for (const [i, { name }] of shuffled(camp, camp.own.forces).entries()) {
    camp.emit({ type: 'concealed', force: name, marker: i + 1, zone: stations[i] as Zone })
  }
}

/** Forces at sea swap numbers in the dark, and exposed decoys start again from the first of them. */
export function concealByNight(camp: Camp): void {
  const atSea = camp.own.forces.filter(({ present, anchored }) => present && !anchored)
  const flagship = atSea.find((force) => !isDecoy(force))
  const decoys = flagship ? camp.own.forces.filter((force) => isDecoy(force) && !force.present) : []
  const forces = [...atSea, ...decoys].sort((a, b) => a.marker - b.marker)
  const markers = forces.map(({ marker }) => marker)
  for (const [i, force] of shuffled(camp, forces).entries()) {
    const { zone } = force.present ? force : (flagship as Force)
    camp.emit({ type: 'concealed', force: force.name, marker: markers[i] as number, zone })
  }
}
