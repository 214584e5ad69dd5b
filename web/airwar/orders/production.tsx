import { nameOf, PROJECT_NAMES } from '@src/rulesets/airwar/knowledge/names'
import { ARMS, PROJECTS, type Project } from '@src/rulesets/airwar/model/values'
import { shared } from '@src/rulesets/airwar/odds/losses'
import { allowanceFor, chanceOfResult } from '@src/rulesets/airwar/odds/research'
import { budgetOf, buildable, COSTS, costOf, FLAK } from '@src/rulesets/airwar/orders/means'
import type { ReactNode } from 'react'
import { Refused } from '../../board/order-sheet'
import { percent } from '../../board/percent'
import { Check, Select, Slider, toggled } from '../../parts/fields'
import { RuleLink } from '../../parts/rule-link'
import { capitalised, present } from '../../parts/wording'
import type { Pad } from './pad'
import { CountRow } from './rows'

const MOST_SHARE = 20

const EFFECTS: Record<Project, string> = {
  general: '+1 to research into aircraft',
  nationality: '+1 in all air combat',
  radar: '+1 against raids; aids nationality',
  bombers: '+1 to bombing',
  range: 'Bombers and escorts fly further',
  airDefence: '+1 for your guns',
  jets: 'Each fights as three, at +1',
}

function affords({ view, orders }: Pad, item: keyof typeof COSTS): number {
  return Math.floor((budgetOf(view) - costOf(orders)) / COSTS[item])
}

function Building({ pad }: { pad: Pad }): ReactNode {
  const { view, orders } = pad
  return (
    <>
      <h3 className="rubric">Build for next season</h3>
      <Refused reasons={pad.refused('build')} />
      {ARMS.map((arm) => {
        const [ordered, most] = [orders.build?.[arm] ?? 0, buildable(view, orders, arm)]
        return (
          view.own.pool[arm] + most + ordered > 0 && (
            <CountRow
              key={arm}
              label={capitalised(nameOf(arm))}
              note={`${COSTS[arm]} each · you have ${view.own.air[arm]} of ${view.own.pool[arm]}`}
              value={ordered}
              more={Math.min(most - ordered, affords(pad, arm))}
              onChange={(count) => pad.change({ build: { ...orders.build, [arm]: count } })}
            />
          )
        )
      })}
    </>
  )
}

function Research({ pad }: { pad: Pad }): ReactNode {
  const { view, orders } = pad
  const { own, setting } = view
  return (
    <>
      <h3 className="rubric">Research, at {COSTS.research} a point</h3>
      <small>A roll that gives no result carries a bonus to the next.</small>
      <Refused reasons={pad.refused('research')} />
      {PROJECTS.filter((project) => setting[own.side].research[project]).map((project) => {
        const points = orders.research?.[project] ?? 0
        const { most, why } = allowanceFor(view, project)
        const { level, carry } = own.research[project]
        const chance = `${percent(chanceOfResult(own, project, points))} chance`
        const standing = present(`Level ${level}`, carry > 0 && `+${carry}`, points > 0 && chance).join(' · ')
        return (
          <CountRow
            key={project}
            label={PROJECT_NAMES[project]}
            note={`${most > 0 ? EFFECTS[project] : why}\n${standing}`}
            value={points}
            more={Math.min(most - points, affords(pad, 'research'))}
            onChange={(count) => pad.change({ research: { ...orders.research, [project]: count } })}
          />
        )
      })}
    </>
  )
}

function Works({ pad }: { pad: Pad }): ReactNode {
  const { view, orders } = pad
  const { targets } = view.setting
  const { flak = [], repair = [] } = orders
  const sites = targets.filter(
    ({ name }, target) => (view.own.flak[target] ?? 0) + flak.filter((site) => site === name).length < FLAK.aTarget,
  )
  return (
    <>
      <h3 className="rubric">Flak and oil</h3>
      <Refused reasons={[...pad.refused('flak'), ...pad.refused('repair')]} />
      {[...flak.entries()].map(([place, name]) => (
        <div key={place} className="aw-row">
          New flak at {name}
          <button
            type="button"
            aria-label={`Remove: flak at ${name}`}
            onClick={() => pad.change({ flak: flak.toSpliced(place, 1) })}
          >
            ×
          </button>
        </div>
      ))}
      {flak.length < FLAK.aSeason && (
        <Select
          label={`Build flak, for ${COSTS.flak}`}
          value=""
          options={sites.map(({ name }) => [name, name])}
          onChange={(name) => pad.change({ flak: [...flak, name] })}
        />
      )}
      {targets.map(
        ({ name }, target) =>
          view.war.targets[target]?.plant === 'damaged' && (
            <Check
              key={name}
              label={`Repair ${name}, for ${COSTS.repair}`}
              hint="Done before this season’s bombs fall."
              value={repair.includes(name)}
              onChange={(on) => pad.change({ repair: toggled(repair, name, on) })}
            />
          ),
      )}
      <Check
        label="Pay for light damage to oil plants"
        hint="Damage under 10 then costs that much again, but leaves the plant working."
        value={orders.payForOil ?? true}
        onChange={(payForOil) => pad.change({ payForOil })}
      />
    </>
  )
}

function Basing({ pad }: { pad: Pad }): ReactNode {
  const { view, orders } = pad
  const basing = view.setting.airfields.map(({ name }, place) => ({
    airfield: name,
    share: orders.basing
      ? (orders.basing.find(({ airfield }) => airfield === name)?.share ?? 0)
      : (view.own.airfields[place]?.army ?? 0),
  }))
  const army = view.own.air.army + (orders.build?.army ?? 0) - (orders.convert?.army ?? 0)
  const counts = shared(
    army,
    basing.map(({ share }) => share),
  )
  return (
    <>
      <h3 className="rubric">Army air next season</h3>
      <small>What survives is shared out in these proportions.</small>
      <Refused reasons={pad.refused('basing')} />
      {basing.map(({ airfield, share }, place) => (
        <Slider
          key={airfield}
          label={airfield}
          value={share}
          min={0}
          max={Math.max(MOST_SHARE, share)}
          shown={`${counts[place]} of ${army}`}
          onChange={(wanted) => pad.change({ basing: basing.with(place, { airfield, share: wanted }) })}
        />
      ))}
    </>
  )
}

export function Production({ pad }: { pad: Pad }): ReactNode {
  const isAxis = pad.view.own.side === 'axis'
  return (
    <>
      <Building pad={pad} />
      <Research pad={pad} />
      <RuleLink to="airwar#research">research</RuleLink>
      {isAxis && <Works pad={pad} />}
      {isAxis && <Basing pad={pad} />}
    </>
  )
}
