import { flightInWords, nameOf } from '@src/rulesets/airwar/knowledge/names'
import { armOf, SQUADRONS_TO_A_FACTOR, sizeOf } from '@src/rulesets/airwar/model/values'
import { COLUMNS } from '@src/rulesets/airwar/odds/ground'
import { kamikazePool } from '@src/rulesets/airwar/odds/naval'
import { available, committed, conversionOf } from '@src/rulesets/airwar/orders/means'
import type { Opening } from '@src/rulesets/airwar/orders/openings'
import { type MissionType, stationOf } from '@src/rulesets/airwar/orders/schema'
import type { ReactNode } from 'react'
import { OrderItem } from '../../board/order-item'
import { Refused } from '../../board/order-sheet'
import { Check, Choice, Select } from '../../parts/fields'
import { RuleLink } from '../../parts/rule-link'
import { Empty } from '../../parts/states'
import { capitalised, counted, listed, present } from '../../parts/wording'
import { roleLabel, titleOf } from '../words'
import { Forecast, Outlook } from './forecast'
import type { Pad } from './pad'
import { CountRow } from './rows'

/** Missions that are listed even when nothing is sent, with what that means. */
const UNFLOWN: Partial<Record<MissionType, string>> = {
  intercept: 'No fighters go up',
  attack: 'No attack',
  support: 'No air support',
  patrol: 'No fighters overhead',
}

/** The section of the rules for each mission. */
const RULES: Record<MissionType, string> = {
  raid: 'bombing',
  intercept: 'bombing',
  counterair: 'air combat',
  attack: 'the land front',
  support: 'the land front',
  patrol: 'kamikazes',
  strike: 'kamikazes',
}

export interface MissionsProps {
  pad: Pad
  open: Opening | undefined
  onOpen(opening: Opening | null): void
}

export function summaryOf({ view, missionFor }: Pad, opening: Opening): string {
  const air = missionFor(opening)?.air
  const raid = opening.type === 'intercept' && view.raids.find(({ target }) => target === opening.at)
  const flown = air && (sizeOf(air) > 0 ? capitalised(flightInWords(air)) : 'With no air support')
  return present(raid && `Raid of ${raid.size}`, flown ?? UNFLOWN[opening.type] ?? 'Nothing sent yet').join(' · ')
}

/** Moving a group swaps it with the one that held the station. */
function Station({ pad, group }: { pad: Pad; group: number }): ReactNode {
  const { groups, stations } = pad.view.setting
  const names = pad.orders.stations ?? groups.map(({ name }) => name)
  const from = stationOf(pad.orders, groups, group)
  const move = (to: number): void =>
    pad.change({ stations: names.with(to, names[from] as string).with(from, names[to] as string) })
  return (
    <Select label="Station" value={from} options={stations.map(({ name }, place) => [place, name])} onChange={move} />
  )
}

function MissionForm({ pad, opening }: { pad: Pad; opening: Opening }): ReactNode {
  const { type, roles, outOfRange, route } = opening
  const mission = pad.missionFor(opening)
  const has = (role: (typeof roles)[number]): boolean => available(pad.view, pad.orders, armOf(role)) > 0
  const shown = [...roles, ...outOfRange].filter((role) => mission?.air[role] || (roles.includes(role) && has(role)))
  const short = [...new Set(outOfRange.filter(has).map((role) => nameOf(armOf(role))))]
  return (
    <fieldset className="stack" aria-label={titleOf(opening)}>
      <small>
        {route.from && `${counted(route.hexes, 'hex', 'hexes')} from ${route.from.name}. `}
        {short.length > 0 && `Too far for ${listed(short)}.`}
      </small>
      {type === 'patrol' && <Station pad={pad} group={opening.index} />}
      {type === 'attack' && (
        <Check
          label="Attack this season"
          value={Boolean(mission)}
          onChange={(on) => pad.revise(opening, on ? {} : null)}
        />
      )}
      {shown.map((role) => (
        <CountRow
          key={role}
          label={roleLabel(opening, role)}
          value={mission?.air[role] ?? 0}
          more={pad.spare(opening, role)}
          onChange={(count) => pad.fly(opening, role, count)}
        />
      ))}
      {type === 'attack' && mission && (
        <Choice
          label="Call it off at worse than"
          value={mission.leastOdds ?? '1:1'}
          options={COLUMNS.map((column) => [column, column] as const)}
          onChange={(leastOdds) => pad.revise(opening, { leastOdds })}
        />
      )}
      <Forecast pad={pad} opening={opening} />
      <RuleLink to={`airwar#${RULES[type].replaceAll(' ', '-')}`}>{RULES[type]}</RuleLink>
    </fieldset>
  )
}

function MissionItem({ pad, open, onOpen, opening }: MissionsProps & { opening: Opening }): ReactNode {
  const mission = pad.missionFor(opening)
  const reasons = mission ? pad.refused('missions', pad.orders.missions?.indexOf(mission) ?? -1) : []
  return (
    <OrderItem
      words={
        <>
          <b>{titleOf(opening)}</b> <small>{summaryOf(pad, opening)}</small>
          {open !== opening && (mission || opening.type === 'intercept') && <Outlook pad={pad} opening={opening} />}
        </>
      }
      name={titleOf(opening)}
      blank={!mission}
      isOpen={open === opening}
      onOpen={(opens) => onOpen(opens ? opening : null)}
      onRemove={mission && (() => pad.revise(opening, null))}
      refusals={reasons}
    >
      <MissionForm pad={pad} opening={opening} />
    </OrderItem>
  )
}

function Conversion({ pad }: { pad: Pad }): ReactNode {
  const { view, orders } = pad
  const { air, pool, kamikazes } = view.own
  const room = kamikazePool(view) - kamikazes.formed - conversionOf(view, orders).formed
  const factors = Math.ceil(room / SQUADRONS_TO_A_FACTOR)
  const idle = (arm: 'army' | 'naval'): number => available(view, orders, arm) - committed(orders, arm)
  const unbuilt = pool.army - air.army - (orders.convert?.unbuilt ?? 0) - (orders.build?.army ?? 0)
  const rows = [
    ['naval', 'From naval air', 'one each, ready now', Math.min(room, idle('naval'))],
    ['army', 'From army air', 'three each, ready now', Math.min(factors, idle('army'))],
    ['unbuilt', 'From unbuilt army air', 'three each, to be built', Math.min(factors, unbuilt)],
  ] as const
  return (
    <>
      <h3 className="rubric">Form kamikazes</h3>
      <small>
        The pool of {kamikazePool(view)} has room for {room}. It doubles once it is filled and all are spent.
      </small>
      <Refused reasons={pad.refused('convert')} />
      {rows.map(([source, label, note, more]) => (
        <CountRow
          key={source}
          label={label}
          note={note}
          value={orders.convert?.[source] ?? 0}
          more={more}
          onChange={(count) => pad.change({ convert: { ...orders.convert, [source]: count } })}
        />
      ))}
    </>
  )
}

export function Missions(props: MissionsProps): ReactNode {
  const { pad, open, onOpen } = props
  const isListed = (opening: Opening): boolean =>
    opening === open || Boolean(UNFLOWN[opening.type] ?? pad.missionFor(opening))
  const shown = pad.openings.filter(isListed)
  const others = pad.openings.filter((opening) => !isListed(opening) && opening.roles.length > 0)
  return (
    <>
      {shown.length === 0 && (
        <Empty>{others.length > 0 ? 'Pick a target on the map.' : 'Nothing to fly this season.'}</Empty>
      )}
      <ul className="orders">
        {shown.map((opening) => (
          <MissionItem key={`${opening.type} ${opening.at}`} {...props} opening={opening} />
        ))}
      </ul>
      {others.length > 0 && (
        <Select
          label="Add a mission"
          value={-1}
          options={others.map((opening, place) => [place, titleOf(opening)])}
          onChange={(place) => onOpen(others[place] ?? null)}
        />
      )}
      {kamikazePool(pad.view) > 0 && <Conversion pad={pad} />}
    </>
  )
}
