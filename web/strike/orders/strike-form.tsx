import type { Plane } from '@src/rulesets/strike/model/pieces'
import type { View } from '@src/rulesets/strike/model/view'
import { zonesApart } from '@src/rulesets/strike/model/zones'
import { forecast } from '@src/rulesets/strike/odds/forecast'
import { toSpot } from '@src/rulesets/strike/odds/tables'
import { check } from '@src/rulesets/strike/orders/check'
import {
  ableToFly,
  decksOf,
  type Home,
  homesOf,
  type Objective,
  objectiveOf,
  objectivesOf,
  whyNoStrike,
  withPatrols,
} from '@src/rulesets/strike/orders/reach'
import type { Strike } from '@src/rulesets/strike/orders/schema'
import { type ReactNode, useState } from 'react'
import { percent } from '../../board/percent'
import { Facts } from '../../parts/facts'
import { Check, Select } from '../../parts/fields'
import { Empty } from '../../parts/states'
import { capitalised, counted, signed } from '../../parts/wording'
import type { Table } from '../table'
import { FLAK_NAMES } from '../words'
import { launchedFrom, proposedStrike } from './drafts'
import { DeckHeading, PlaneCounts } from './plane-count'

function Odds({
  view,
  strike,
  home,
  objective,
}: {
  view: View
  strike: Strike
  home: Home
  objective: Objective
}): ReactNode {
  const { spot, interceptors, flak, hits, losses } = forecast(view, strike)
  const needed = objective.force && toSpot(home.zone, objective.force, view.own.base.patrols)
  const reasons = needed?.modifiers.map(({ reason, value }) => `${reason} ${signed(value)}`).join(', ')
  const attacks = !strike.scout
  return (
    <section className="strike-odds" aria-label="Odds">
      <Facts
        facts={[
          ['Finds it', percent(spot)],
          attacks && ['Hits', hits.toFixed(1)],
          attacks && ['Losses', losses.toFixed(1)],
          attacks && flak !== null && ['Fighters', interceptors.toFixed(1)],
          attacks && flak !== null && ['Flak', FLAK_NAMES[flak]],
        ]}
      />
      <small>
        {needed && `Spots on ${needed.total}+${reasons && ` (${reasons})`}. `}
        {attacks &&
          (flak === null
            ? 'Averages if found, before fighters and flak.'
            : 'Averages if found, against a full scramble.')}
      </small>
    </section>
  )
}

export function StrikeForm({ table, strike }: { table: Table; strike: Strike }): ReactNode {
  const { view, orders, change } = table
  const { bombers, escorts = [] } = strike
  const homes = homesOf(view.own)
  // A strike with no planes in it yet does not say where it is from.
  const [emptyFrom, setEmptyFrom] = useState<string>()
  const home = launchedFrom(view, strike) ?? homes.find(({ name }) => name === emptyFrom) ?? homes[0]
  const objective = objectiveOf(view, strike.target)
  if (!home || !objective) return <Empty>No strike can be flown.</Empty>

  function revise(fields: Partial<Strike>): void {
    setEmptyFrom(home?.name)
    change?.({ operation: { ...strike, ...fields } })
  }
  function replan(from: Home, at: Objective): void {
    setEmptyFrom(from.name)
    change?.({
      operation: proposedStrike(view, orders, from, at) ?? { type: 'strike', target: at.target, bombers: [] },
    })
  }
  const without = (planes: Plane[], taken: readonly number[]): Plane[] => planes.filter(({ id }) => !taken.includes(id))
  const decks = decksOf(home).map((deck) => ({
    deck,
    bombing: ableToFly(view, deck, 'bomber', objective),
    escorting: ableToFly(view, deck, 'escort', objective),
  }))
  const obstacle =
    whyNoStrike(view, home, objective) ??
    (decks.every(({ bombing }) => bombing.length === 0) &&
      `${home.name} has no strike plane that is ready and can reach it.`)

  return (
    <>
      <div className="strike-ends">
        <Select
          label="From"
          value={home.name}
          options={homes.map(({ name }) => [name, name] as const)}
          onChange={(name) => replan(homes.find((each) => each.name === name) as Home, objective)}
        />
        <Select
          label={`Target, ${counted(zonesApart(home.zone, objective.zone), 'zone')} off`}
          value={strike.target}
          options={objectivesOf(view).map(
            ({ target, name, zone }) => [target, `${capitalised(name)}, ${zone}`] as const,
          )}
          onChange={(target) => replan(home, objectiveOf(view, target) as Objective)}
        />
      </div>
      {check(view, { operation: strike }).length === 0 && (
        <Odds view={withPatrols(view, orders.plot ?? [])} strike={strike} home={home} objective={objective} />
      )}
      {obstacle ? (
        <Empty>{obstacle}</Empty>
      ) : (
        decks.map(({ deck, bombing, escorting }) => (
          <div key={deck.name}>
            <DeckHeading
              {...deck}
              used={
                view.own.planes.filter(({ id, at }) => at === deck.name && [...bombers, ...escorts].includes(id)).length
              }
            />
            <PlaneCounts
              view={view}
              planes={without(bombing, escorts)}
              chosen={bombers}
              onChange={(chosen) => revise({ bombers: chosen })}
            />
            <PlaneCounts
              view={view}
              planes={without(escorting, bombers)}
              chosen={escorts}
              duty="escort"
              onChange={(chosen) => revise({ escorts: chosen })}
            />
          </div>
        ))
      )}
      {objective.force && !obstacle && (
        <Check
          label="Scout only"
          hint="Turn back after the spotting roll."
          value={strike.scout === true}
          onChange={(scout) => revise({ scout })}
        />
      )}
    </>
  )
}
