import { tryFrom } from '../../../tabletop/d6.ts'
import { aloft, foesOf } from '../model/pieces.ts'
import { bestAim, bombHitsOn, canBomb } from '../odds/fire.ts'
import { blastDeck } from './hangar.ts'
import type { Moved } from './movement.ts'
import { announce, occasion, planeNamed, type Table, takeHits } from './table.ts'

/** Everyone fires at once, so an aircraft that is shot down still has its shot, and a shot at one is wasted. */
export function fireGuns(table: Table, moved: readonly Moved[]): void {
  const { scenario, briefs } = table.state
  for (const firer of aloft(moved)) {
    const aim = !firer.fumbled && bestAim(scenario, firer, foesOf(moved, firer), briefs[firer.id]?.target)
    if (!aim || planeNamed(table, aim.target.id).status === 'lost') continue
    const { range, angle, dice, hitsOn } = aim.shot
    const target = aim.target.id
    const why = occasion(table, 'guns', firer.side, `${firer.id} at ${target}`)
    const { successes: hits, roll } = tryFrom(table.roll, why, hitsOn, dice.total)
    const effect = takeHits(table, target, hits)
    announce(table, { kind: 'guns', data: { plane: firer.id, target, range, angle, hits, effect } }, [roll])
  }
}

export function dropBombs(table: Table, moved: readonly Moved[]): void {
  const { scenario, carriers } = table.state
  for (const bomber of moved) {
    const { id: plane, side, over: carrier, altitude, fumbled } = bomber
    if (fumbled || !canBomb(scenario, bomber)) continue
    const { successes, roll } = tryFrom(table.roll, occasion(table, 'bomb', side, plane), bombHitsOn(altitude))
    const hit = successes > 0
    table.emit({ type: 'bomb-dropped', plane })
    if (hit) table.emit({ type: 'carrier-hit', side: carrier })
    announce(table, { kind: 'bomb', data: { carrier, plane, altitude, hit, hits: carriers[carrier].hits } }, [roll])
    if (hit) blastDeck(table, carrier)
  }
}
