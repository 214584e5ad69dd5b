import { distance, type Hex } from '../../../tabletop/hex.ts'
import { tryPercent } from '../../../tabletop/throws.ts'
import { from1943, isDaylight } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import { sight } from '../knowledge/contacts.ts'
import type { Force } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import { lookoutChance } from '../odds/search.ts'
import { type Camp, occasion } from '../table.ts'

interface Post {
  readonly id: string
  readonly hex: Hex
  readonly post: 'force' | 'base' | 'coastwatcher'
  readonly radar: boolean
  readonly seaplane: boolean
}

function postsNear(camp: Camp, { hex }: Force): Post[] {
  const near = (post: { readonly hex: Hex }): boolean => distance(post.hex, hex) <= 1
  // A base's radar watches the sky.
  const ashore = { radar: false, seaplane: false }
  return [
    ...camp.own.forces.filter(near).map((force): Post => {
      const ships = shipsOf(camp.own, force)
      const radar = ships.some((ship) => ship.surfaceRadar)
      const seaplane = ships.some((ship) => !isCarrier(ship) && ship.hangar > 0)
      return { id: force.id, hex: force.hex, post: 'force', radar, seaplane }
    }),
    ...camp.own.bases.filter(near).map((base): Post => ({ id: base.id, hex: base.hex, post: 'base', ...ashore })),
    ...camp.state.setting.chart.coastwatchers
      .filter((watcher) => watcher.side === camp.side && watcher.hex === hex)
      .map((): Post => ({ id: 'coastwatcher', hex, post: 'coastwatcher', ...ashore })),
  ]
}

function sees(camp: Camp, post: Post, force: Force): boolean {
  const { setting, now, weather } = camp.state
  const chance = lookoutChance({
    ...post,
    side: camp.side,
    distance: distance(post.hex, force.hex),
    night: !isDaylight(setting, now),
    from1943: from1943(setting),
    sky: skyAt(weather, force.hex),
  })
  return tryPercent(camp.roll, occasion(camp, 'lookout', post.id, force.id), chance).successes > 0
}

/** Ships, bases and coastwatchers look for enemy forces in and beside their hexes. */
export function keepLookout(camp: Camp): void {
  for (const force of camp.enemy.own.forces) {
    const seenBy = postsNear(camp, force).find((post) => sees(camp, post, force))
    if (seenBy?.post === 'coastwatcher') sight(camp, force, { by: 'coastwatcher' })
    else if (seenBy) sight(camp, force, { by: seenBy.radar ? 'radar' : 'lookout' })
  }
}
