import { isNavigable } from '../model/chart.ts'
import type { AirGroup, ListedForce, ListedShip, OrderOfBattle, Scenario, SpecialRule } from '../model/scenario.ts'
import { byId, theOne } from '../model/side.ts'
import { enemyOf, isCarrier, SIDES, type SideName } from '../model/values.ts'
import type { ListedBase } from '../scenario/file/units.ts'
import type { Entry, Field } from './book.ts'
import type { CampaignState } from './state.ts'
import type { Terms } from './terms.ts'

// Stored games are replayed through this, so it is bookkeeping, like `evolve`: what it means never changes.

function airOn({ campaign }: CampaignState, side: SideName, deck: Entry | Field): readonly AirGroup[] {
  if (deck.keepsAir) return deck.air
  const stationed = campaign.books[side].sortie?.air ?? []
  return stationed.filter((group) => group.deck === deck.id).map(({ aircraft, units }) => ({ aircraft, units }))
}

function forcesOf(state: CampaignState, side: SideName): ListedForce[] {
  const { forces } = state.campaign.listed[side]
  const book = state.campaign.books[side]
  const listed = forces.flatMap((force) => force.ships)

  function shipFor(id: string): ListedShip {
    const entry = theOne(book.ships, id)
    const { alternateAir: _, damage, ...ship } = theOne(listed, id)
    return { ...ship, air: airOn(state, side, entry), ...(damage && !entry.hasSailed && { damage }) }
  }

  return (book.sortie?.forces ?? []).map(({ name, station, ships: ids }) => {
    const { hex, waypoints, zone = [] } = forces.find((force) => force.name === station) as ListedForce
    const ships = ids.map(shipFor)
    const draught = { carriers: ships.some(isCarrier) }
    return { name, hex, waypoints, ships, zone: zone.filter((each) => isNavigable(state.setting.chart, each, draught)) }
  })
}

function basesOf(state: CampaignState, side: SideName): ListedBase[] {
  const listed = SIDES.flatMap((each) => state.campaign.listed[each].bases)
  return state.campaign.books[side].bases.map((field) => {
    const { alternateAir: _, ...base } = theOne(listed, field.id)
    const runways = field.damaged ? Math.ceil(base.runways / 2) : base.runways
    const life = runways === base.runways ? base.life : Math.ceil((base.life * runways) / base.runways)
    return { ...base, runways, life, hangar: field.hangar, air: airOn(state, side, field) }
  })
}

/** A base that has changed hands is the other side's objective. */
function ruleNow({ campaign }: CampaignState, rule: SpecialRule): SpecialRule {
  const isTaken = rule.rule === 'objective' && byId(campaign.books[rule.side].bases, rule.base)
  return isTaken ? { ...rule, side: enemyOf(rule.side) } : rule
}

/** The present battle as an ordinary scenario: the bases that each side holds, and whatever it has mustered. */
export function battleOf(state: CampaignState): Scenario {
  const { terms, battle } = state.campaign.standing
  const orderOf = (side: SideName): OrderOfBattle => ({
    ...state.campaign.listed[side],
    ...(battle > 0 && { lessons: [] }),
    forces: forcesOf(state, side),
    bases: basesOf(state, side),
  })
  return {
    ...state.setting,
    ...(terms.battles[battle] as Terms['battles'][number]),
    rules: state.setting.rules.map((rule) => ruleNow(state, rule)),
    sides: { japan: orderOf('japan'), allies: orderOf('allies') },
  }
}
