import { PROJECT_NAMES } from '../knowledge/names.ts'
import { progressInWords } from '../knowledge/words.ts'
import { PROJECTS, type Side, sizeOf } from '../model/values.ts'
import type { Progress } from '../model/view.ts'
import { shared } from '../odds/losses.ts'
import { middleOf, progressAfter, researchBonus } from '../odds/research.ts'
import { OIL_INCOME } from '../orders/means.ts'
import { isNamed, type Orders, placeOf } from '../orders/schema.ts'
import { occasion, type Table, tell, tellBoth } from '../table.ts'

export function repair(table: Table, { repair = [] }: Orders): void {
  for (const [target, { name }] of table.state.setting.targets.entries()) {
    if (!repair.some((typed) => isNamed(name, typed))) continue
    table.emit({ type: 'plant-changed', target, plant: 'working' })
    tellBoth(table, { kind: 'repair', data: { target: name } })
  }
}

/** Every bonus is fixed before the first roll, so one result does not help another of the same season. */
export function research(table: Table, side: Side, orders: Orders): void {
  const own = table.state.sides[side]
  const efforts = PROJECTS.flatMap((project) => {
    const points = orders.research?.[project] ?? 0
    return points > 0 ? { project, points, bonus: researchBonus(own, project, points) } : []
  })
  for (const { project, points, bonus } of efforts) {
    const before = { ...own.research[project] }
    const totalOf = (dice: readonly number[]): number => middleOf(dice) + bonus.total
    const afterOf = (dice: readonly number[]): Progress =>
      progressAfter(project, { ...before, spent: before.spent + points }, totalOf(dice))
    const thrown = table.roll(
      {
        ...occasion(table, side, 'research', PROJECT_NAMES[project]),
        sides: 6,
        count: 3,
        modifiers: [...bonus.modifiers],
      },
      (dice) => `the middle die makes ${totalOf(dice)}, ${progressInWords({ project, before, after: afterOf(dice) })}`,
    )
    const after = afterOf(thrown.values)
    table.emit({ type: 'researched', side, project, progress: after })
    tell(table, side, { kind: 'research', data: { project, before, after } }, [thrown])
  }
  if (own.pool.jets < own.research.jets.level) table.emit({ type: 'jet-added', side })
}

export function deliver(table: Table, side: Side, { build = {}, flak = [] }: Orders): void {
  const { targets } = table.state.setting
  const sites = flak.map((name) => placeOf(targets, name))
  if (sizeOf(build) > 0) table.emit({ type: 'built', side, air: build })
  for (const target of sites) table.emit({ type: 'flak-built', target })
  if (sizeOf(build) + sites.length === 0) return
  const names = targets.filter((_, target) => sites.includes(target)).map(({ name }) => name)
  tell(table, side, { kind: 'built', data: { air: build, flak: names } })
}

/** Without orders, the airfields keep their shares. */
export function rebase({ state, emit }: Table, { basing }: Orders): void {
  const { air, airfields } = state.sides.axis
  const shares = state.setting.airfields.map(({ name }, place) =>
    basing ? (basing.find(({ airfield }) => isNamed(name, airfield))?.share ?? 0) : (airfields[place]?.army ?? 0),
  )
  emit({ type: 'based', army: shared(air.army, shares) })
}

export function collectIncome({ state, emit }: Table, side: Side): void {
  const idle = side === 'axis' ? state.war.targets.filter(({ plant }) => plant && plant !== 'working').length : 0
  emit({ type: 'received', side, amount: Math.max(0, state.setting[side].income - OIL_INCOME * idle) })
}
