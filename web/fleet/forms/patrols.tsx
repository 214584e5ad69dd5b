import type { View } from '@src/rulesets/fleet/model/view'
import { aircraftOf } from '@src/rulesets/fleet/model/view'
import { decksOf, operates, roomOn } from '@src/rulesets/fleet/odds/decks'
import type { CommandOf } from '@src/rulesets/fleet/orders/schema'
import { hexName } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { Facts } from '../../parts/facts'
import { Check, type Option, Select, Slider } from '../../parts/fields'
import { findingChance, quartersOf, reachOf } from '../orders/forecast'
import { repeats, unitsIn } from '../orders/units'
import { useTable } from '../table'
import { hexes } from '../words/names'
import type { FormProps } from './form'
import { SectorFields } from './sector-fields'
import { UnitPicker } from './unit-picker'

export function Priority<C extends CommandOf<'cap' | 'asw' | 'search' | 'strike' | 'transfer'>>({
  command,
  onChange,
}: FormProps<C>): ReactNode {
  return (
    <Check
      label="Go first on a busy deck"
      value={command.priority ?? false}
      onChange={(priority) => onChange({ ...command, priority })}
    />
  )
}

function Routine<C extends CommandOf<'cap' | 'asw' | 'search'>>({ command, onChange }: FormProps<C>): ReactNode {
  const { view } = useTable()
  return (
    <div>
      <Check
        label="Repeat after landing, and from each dawn"
        value={repeats(view, command)}
        onChange={(repeat) => onChange({ ...command, repeat })}
      />
      <Priority command={command} onChange={onChange} />
    </div>
  )
}

function postsOf({ own }: View): Option<string>[] {
  return [...own.forces, ...own.bases].map(({ id, name, hex }) => [id, `${name}, ${hexName(hex)}`])
}

export function CapForm(props: FormProps<CommandOf<'cap'>>): ReactNode {
  const { command, onChange } = props
  const options = [[undefined, 'Their own ship or base'] as const, ...postsOf(useTable().view)]
  return (
    <>
      <UnitPicker {...props} />
      <Select
        label="Cover"
        value={command.cover}
        options={options}
        onChange={(cover) => onChange({ ...command, cover })}
      />
      <Routine {...props} />
    </>
  )
}

export function LongRangeCapForm(props: FormProps<CommandOf<'long-range-cap'>>): ReactNode {
  const { command, onChange } = props
  return (
    <>
      <UnitPicker {...props} />
      <Select
        label="Cover"
        value={command.cover}
        options={postsOf(useTable().view)}
        onChange={(cover) => onChange({ ...command, cover })}
      />
    </>
  )
}

export function AswForm(props: FormProps<CommandOf<'asw'>>): ReactNode {
  return (
    <>
      <UnitPicker {...props} />
      <Routine {...props} />
    </>
  )
}

export function SearchForm(props: FormProps<CommandOf<'search'>>): ReactNode {
  const { command, onChange } = props
  const { view } = useTable()
  const reach = reachOf(view, command)
  const radius = command.radius ?? reach
  const distances = quartersOf(radius)
  return (
    <>
      <div>
        <SectorFields sector={command} onChange={(sector) => onChange({ ...command, ...sector })} />
        {reach > 0 && (
          <Slider
            label="Radius"
            min={1}
            max={Math.max(reach, radius)}
            value={radius}
            shown={hexes(radius)}
            onChange={(to) => onChange({ ...command, radius: to === reach ? undefined : to })}
          />
        )}
      </div>
      {reach > 0 && (
        <div className="forecast">
          <Facts facts={distances.map((distance) => [hexes(distance), `${findingChance(view, command, distance)}%`])} />
          <small>The chance that one look finds a carrier force of eight ships under a clear sky.</small>
        </div>
      )}
      <UnitPicker {...props} />
      <Routine {...props} />
    </>
  )
}

export function TransferForm(props: FormProps<CommandOf<'transfer'>>): ReactNode {
  const { command, onChange } = props
  const { view } = useTable()
  const types = unitsIn(view, command).map((unit) => aircraftOf(view, unit))
  const options = decksOf(view)
    .filter(
      (deck) => deck.id === command.to || types.length === 0 || types.some((aircraft) => operates(deck, aircraft)),
    )
    .map(
      (deck) => [deck.id, `${deck.name}, ${hexName(deck.hex)}: room for ${Math.max(0, roomOn(view, deck))}`] as const,
    )
  return (
    <>
      <UnitPicker {...props} />
      <Select label="To" value={command.to} options={options} onChange={(to) => onChange({ ...command, to })} />
      <Priority {...props} />
    </>
  )
}
