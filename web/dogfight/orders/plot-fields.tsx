import { PITCHES } from '@src/rulesets/dogfight/model/pieces'
import { MANOEUVRE_RULES, manoeuvreChance, pitchFor, topSpeed } from '@src/rulesets/dogfight/odds/flight'
import { MANOEUVRES, type Manoeuvre, type Plot, STEPS, type Step } from '@src/rulesets/dogfight/orders/schema'
import type { Move } from '@src/rulesets/dogfight/staff/pilot'
import type { ReactNode } from 'react'
import { percent } from '../../board/percent'
import { Choice, type Option, Select } from '../../parts/fields'
import { Fold } from '../../parts/fold'
import { capitalised } from '../../parts/wording'
import type { Pad } from './pad'

const named = <Value extends string>(value: Value): Option<Value> => [value, capitalised(value)]

/** The next move. Changing any part of it takes it out of the pilot's hands. */
export function PlotFields({ pad, move: { flyer, flight, plot } }: { pad: Pad; move: Move }): ReactNode {
  const { scenario } = pad.view
  const { steps, pitch, manoeuvre } = plot

  function revise(part: Partial<Plot>): void {
    const next = { ...plot, ...part }
    pad.setFlight({ ...flight, plot: { ...next, steps: next.steps.slice(0, topSpeed(scenario, flyer, next.pitch)) } })
  }

  const lengths = Array.from(
    { length: topSpeed(scenario, flyer, pitch) },
    (_, i): Option<number> => [i + 1, `${i + 1}`],
  )
  const manoeuvres = MANOEUVRES.map(
    (one): Option<Manoeuvre> => [
      one,
      `${capitalised(MANOEUVRE_RULES[one].name)}, ${percent(manoeuvreChance(scenario, flyer, one))}`,
    ],
  )
  return (
    <>
      <Choice
        label="Pitch"
        value={pitch}
        options={PITCHES.map(named)}
        onChange={(to) => revise({ pitch: to, manoeuvre: pitchFor(manoeuvre) ? undefined : manoeuvre })}
      />
      <Select
        label="Manoeuvre"
        value={manoeuvre}
        options={[[undefined, 'None'], ...manoeuvres]}
        onChange={(to) => revise({ manoeuvre: to, pitch: pitchFor(to) ?? pitch })}
      />
      <Fold summary="Steer hex by hex">
        <div className="stack">
          <Choice
            label="Hexes"
            value={steps.length}
            options={lengths}
            onChange={(length) => revise({ steps: Array.from({ length }, (_, i): Step => steps[i] ?? 'straight') })}
          />
          {[...steps.entries()].map(([place, step]) => (
            <Choice
              key={place}
              label={`After hex ${place + 1}`}
              value={step}
              options={STEPS.map(named)}
              onChange={(to) => revise({ steps: steps.with(place, to) })}
            />
          ))}
        </div>
      </Fold>
    </>
  )
}
