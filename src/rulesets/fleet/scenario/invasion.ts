import { rulesOf } from '../model/scenario.ts'
import { shipsOf, theOne } from '../model/side.ts'
import { isCalledOff, transportsIn } from '../odds/control.ts'
import { retire } from '../rules/retirement.ts'
import type { Camp } from '../table.ts'

/** `invasion`, at the end of a round: the troops go ashore, or their ships turn back. */
export function invade(camp: Camp): void {
  const { own, enemy } = camp
  for (const rule of rulesOf(camp.state.setting, 'invasion')) {
    if (rule.side !== camp.side || own.invaded.includes(rule.base)) continue
    const base = theOne(enemy.own.bases, rule.base)
    const convoys = own.forces.filter((force) => !force.retiring && transportsIn(own, force).length > 0)
    if (isCalledOff(own, rule)) {
      for (const force of convoys) retire(camp, force, shipsOf(own, force))
    } else if (base.destroyed && convoys.some(({ hex }) => hex === base.hex)) {
      camp.emit({ type: 'base-invaded', base: base.id })
      camp.tell({ kind: 'invasion', data: { place: base.name } })
      enemy.tell({ kind: 'enemy-landing', data: { place: base.name } })
    }
  }
}
