import { timeOf } from '@src/rulesets/fleet/conditions/clock'
import { type Objective, objectiveSchema, type Target } from '@src/rulesets/fleet/model/air'
import { byId, unitsOf } from '@src/rulesets/fleet/model/side'
import { aircraftOf } from '@src/rulesets/fleet/model/view'
import { loadOf, radioChance, safeRadius } from '@src/rulesets/fleet/odds/range'
import { payloadChoices, payloadFor } from '@src/rulesets/fleet/orders/arming'
import type { CommandOf } from '@src/rulesets/fleet/orders/schema'
import { distance, type Hex, hexName } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { Facts } from '../../parts/facts'
import { Choice, type Option, optionsOf, Select, Slider } from '../../parts/fields'
import { groupsOf } from '../../parts/groups'
import { capitalised, present } from '../../parts/wording'
import { forecastStrike } from '../orders/forecast'
import { FIRST_CARRIERS, targetsOf } from '../orders/proposals'
import { originOf, unitsIn } from '../orders/units'
import { useTable } from '../table'
import { objectiveInWords } from '../words/air'
import { AIM_NAMES, hexes, PAYLOAD_NAMES, TRIGGER_NAMES } from '../words/names'
import type { FormProps } from './form'
import { Priority } from './patrols'
import { rangeOf } from './sector-fields'
import { UnitPicker } from './unit-picker'

const WITHIN = rangeOf(objectiveSchema.options[2].shape.within)
const WAVES = optionsOf({ single: 'In one wave', 'as-ready': 'As each deckload is ready' })

interface TargetProps<Value extends Objective> {
  value: Value
  from: Hex | undefined
  /** A choice besides the targets on the chart. */
  extra?: readonly [Value, string]
  onChange(value: Value | Target): void
}

function TargetSelect<Value extends Objective>({ value, from, extra, onChange }: TargetProps<Value>): ReactNode {
  const { view } = useTable()
  const keyOf = (objective: Objective): string => `${objective.kind} ${'id' in objective ? objective.id : ''}`
  const known = targetsOf(view).map(({ hex, ...target }): Option<Value | Target> => {
    const away = from !== undefined && hexes(distance(from, hex))
    return [target, present(capitalised(objectiveInWords(view, target)), hexName(hex), away).join(', ')]
  })
  const choices = extra ? [...known, extra] : known
  return (
    <Select
      label="Target"
      value={keyOf(value)}
      options={choices.map(([objective, label]) => [keyOf(objective), label])}
      onChange={(key) => onChange(choices.find(([objective]) => keyOf(objective) === key)?.[0] ?? value)}
    />
  )
}

export function PayloadFields<C extends CommandOf<'strike' | 'reserve'>>({
  command,
  onChange,
}: FormProps<C>): ReactNode {
  const { view } = useTable()
  return groupsOf(unitsIn(view, command), ({ aircraft }) => aircraft).map(([unit]) => {
    const choices = payloadChoices(view, unit, command)
    const options = choices.map((payload) => {
      const load = loadOf(view, unit, payload)
      return [payload, `${capitalised(PAYLOAD_NAMES[payload])}, out to ${load && hexes(safeRadius(load))}`] as const
    })
    return (
      choices.length > 1 && (
        <Select
          key={unit.aircraft}
          label={`${unit.aircraft} payload`}
          value={payloadFor(view, unit, command)}
          options={options}
          onChange={(payload) => onChange({ ...command, payloads: { ...command.payloads, [unit.aircraft]: payload } })}
        />
      )
    )
  })
}

function Forecast({ command }: { command: CommandOf<'strike'> }): ReactNode {
  const forecast = forecastStrike(useTable().view, command)
  if (!forecast) return null
  const { kind } = command.target
  const facts: (readonly [string, string] | false)[] = [
    ['Range', `${forecast.hexes} of ${forecast.safeRadius}`],
    kind !== 'first-contact' && ['Attacks', timeOf(forecast.overTarget)],
    kind !== 'first-contact' && ['Home', timeOf(forecast.home)],
    kind !== 'base' && ['Hits', forecast.hits.toFixed(1)],
  ]
  const notes = present(
    'Range in hexes, against the safe radius.',
    kind !== 'first-contact' && 'Times are the earliest.',
    kind !== 'base' && 'Hits are those expected on a carrier, before CAP and flak.',
  )
  return (
    <div className="forecast">
      <Facts facts={facts} />
      <small>{notes.join(' ')}</small>
    </div>
  )
}

export function StrikeForm(props: FormProps<CommandOf<'strike'>>): ReactNode {
  const { command, onChange } = props
  const { view } = useTable()
  const { target } = command
  const aimAt = (objective: Objective): void => onChange({ ...command, target: objective })
  return (
    <>
      <TargetSelect
        value={target}
        from={originOf(view, command)}
        extra={[FIRST_CARRIERS, 'Wait on deck for a contact']}
        onChange={aimAt}
      />
      {target.kind === 'first-contact' && (
        <>
          <Select
            label="Launch at the first contact"
            value={target.of}
            options={optionsOf(TRIGGER_NAMES)}
            onChange={(of) => aimAt({ ...target, of })}
          />
          <Slider
            label="Within"
            {...WITHIN}
            value={target.within}
            shown={hexes(target.within)}
            onChange={(within) => aimAt({ ...target, within })}
          />
        </>
      )}
      <Forecast command={command} />
      <UnitPicker {...props} />
      <PayloadFields {...props} />
      {target.kind !== 'base' && (
        <Choice
          label="Go first for"
          value={command.aim ?? 'carriers'}
          options={optionsOf(AIM_NAMES)}
          onChange={(aim) => onChange({ ...command, aim })}
        />
      )}
      <Choice
        label="Leave"
        value={command.waves ?? 'single'}
        options={WAVES}
        onChange={(waves) => onChange({ ...command, waves })}
      />
      <Priority {...props} />
    </>
  )
}

export function RetargetForm({ command, onChange }: FormProps<CommandOf<'retarget'>>): ReactNode {
  const { view } = useTable()
  const from = byId(view.own.flights, command.flight)?.hex
  const hasBomber = unitsOf(view.own, { id: command.flight }).some((unit) => aircraftOf(view, unit).role !== 'fighter')
  return (
    <>
      <TargetSelect value={command.target} from={from} onChange={(target) => onChange({ ...command, target })} />
      {from !== undefined && (
        <p className="forecast">
          The signal has a {Math.max(0, radioChance(view, from, hasBomber).total)}% chance to get through.
        </p>
      )}
    </>
  )
}
