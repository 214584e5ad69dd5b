import type { ScenarioEntry } from '@src/games/schemas'
import { type ReactNode, useId } from 'react'
import { Labelled } from '../parts/fields'
import { groupsOf } from '../parts/groups'
import { gameOf } from '../scenarios/games'

export interface Shelf {
  readonly name: string
  readonly scenarios: readonly ScenarioEntry[]
}

function isTutorial({ id, seats }: ScenarioEntry): boolean {
  return seats.length === 1 || id === 'carrier-duel'
}

/** Tutorials, then each game's scenarios, then the player's own. */
export function shelvesOf(builtIn: readonly ScenarioEntry[], uploads: readonly ScenarioEntry[] = []): Shelf[] {
  const games = groupsOf(
    builtIn.filter((scenario) => !isTutorial(scenario)),
    ({ ruleset }) => ruleset,
  )
  return [
    { name: 'Tutorials', scenarios: builtIn.filter(isTutorial) },
    ...games.map((scenarios) => ({ name: gameOf(scenarios[0].ruleset).name, scenarios })),
    { name: 'My scenarios', scenarios: uploads },
  ].filter(({ scenarios }) => scenarios.length > 0)
}

interface PickerProps {
  shelves: readonly Shelf[]
  value: string
  onChange(id: string): void
}

export function ScenarioSelect({ shelves, value, onChange }: PickerProps): ReactNode {
  return (
    <Labelled label="Scenario">
      {(ties) => (
        <select {...ties} value={value} onChange={({ target }) => onChange(target.value)}>
          {shelves.map(({ name, scenarios }) => (
            <optgroup key={name} label={name}>
              {scenarios.map((scenario) => (
                <option key={scenario.id} value={scenario.id}>
                  {scenario.title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </Labelled>
  )
}

export function ScenarioList({ shelves, value, onChange }: PickerProps): ReactNode {
  const group = useId()
  return (
    <div className="scenario-list stack">
      {shelves.map(({ name, scenarios }) => (
        <fieldset key={name}>
          <legend className="rubric">{name}</legend>
          <div className="segments">
            {scenarios.map(({ id, title, seats }) => (
              <label key={id}>
                <input
                  type="radio"
                  name={group}
                  aria-label={title}
                  checked={id === value}
                  onChange={() => onChange(id)}
                />
                <span>{title}</span>
                {seats.length === 1 && <small>solo</small>}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  )
}
