import { named, numbered } from '../model/pieces.ts'
import { homeOf } from '../orders/reach.ts'
import type { Course, Operation, Strike } from '../orders/schema.ts'
import type { Camp } from '../table.ts'
import { knownAs, reveal } from './concealment.ts'

function move(camp: Camp, courses: readonly Course[]): void {
  // In the order of the markers: the order in which the player wrote them might say which force is which.
  const moves = courses
    .map(({ force, to, anchor = false }) => ({ force: named(camp.own.forces, force), to, anchor }))
    .filter(({ force, to, anchor }) => force.zone !== to || force.anchored !== anchor)
    .sort((a, b) => a.force.marker - b.force.marker)
  for (const reader of [camp, camp.enemy]) {
    const told = moves.map(({ force, to, anchor }) => ({
      force: reader === camp ? force.name : knownAs(force),
      from: force.zone,
      to,
      anchor,
    }))
    reader.tell({ kind: 'moved', data: { by: camp.side, courses: told } })
  }
  for (const { force, to, anchor } of moves) {
    camp.emit({ type: 'moved', force: force.name, to })
    if (!anchor) continue
    camp.emit({ type: 'anchored', force: force.name })
    reveal(camp, force)
  }
}

function ready(camp: Camp, planes: number[]): void {
  camp.emit({ type: 'readied', planes })
  camp.tell({ kind: 'readied', data: { by: camp.side, planes: camp.types(planes) } })
  camp.enemy.tell({ kind: 'readied', data: { by: camp.side, planes: null } })
}

function launch(camp: Camp, { target, bombers, escorts = [], scout = false }: Strike): void {
  const home = homeOf(camp.own, numbered(camp.own.planes, bombers[0] as number))
  if ('ships' in home) reveal(camp, home)
  camp.emit({ type: 'launched', from: home.name, target, bombers, escorts, scout })

  const { forces, base } = camp.enemy.own
  const force = forces.find(({ marker }) => marker === target)
  const planes = camp.types([...bombers, ...escorts])
  const { name, zone } = force ?? base
  const data = { by: camp.side, from: home.name, origin: home.zone, zone, size: planes.length }
  camp.tell({ kind: 'launched', data: { ...data, target: force ? knownAs(force) : name, planes } })
  camp.enemy.tell({ kind: 'launched', data: { ...data, target: name, planes: null } })
}

export function operate(camp: Camp, operation: Operation | undefined): void {
  if (!operation) camp.table.announce({ kind: 'waited', data: { by: camp.side } })
  else if (operation.type === 'move') move(camp, operation.courses)
  else if (operation.type === 'ready') ready(camp, operation.planes)
  else launch(camp, operation)
}
