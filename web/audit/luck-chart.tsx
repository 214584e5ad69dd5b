import { deviationOf, type Luck, type Measure, measureOf, NO_LUCK, withRoll } from '@src/engine/luck'
import type { Roll } from '@src/engine/turn'
import type { ReactNode } from 'react'
import { Fold } from '../parts/fold'
import { groupsOf } from '../parts/groups'
import { Empty } from '../parts/states'
import { capitalised, counted } from '../parts/wording'

const WIDTH = 400
const HEIGHT = 140
/** Fair dice end within this many standard deviations in about 19 games of 20. */
const USUAL = 2

const MEASURES: Record<Measure, { title: string; unit: string; about: string; above: string; below: string }> = {
  successes: {
    title: 'Dice with a number to make',
    unit: 'success',
    about:
      'The line is successes so far, less those expected. Fair dice end inside the shading in about 19 games of 20.',
    above: 'lucky',
    below: 'unlucky',
  },
  pips: {
    title: 'Dice that are summed or read on a table',
    unit: 'pip',
    about: 'These are counted in pips. High is not always good, so this shows only whether they ran high or low.',
    above: 'high',
    below: 'low',
  },
}

function verdictOn(luck: Luck, measure: Measure): string {
  const deviation = deviationOf(luck)
  if (deviation === undefined) return 'too few to judge'
  const way = MEASURES[measure][deviation > 0 ? 'above' : 'below']
  const size = Math.abs(deviation)
  return size < 1 ? 'about average' : size < USUAL ? `a little ${way}` : size < 3 ? way : `very ${way}`
}

function runOf(rolls: readonly Roll[]): Luck[] {
  const run = [NO_LUCK]
  for (const roll of rolls) run.push(withRoll(run.at(-1) as Luck, roll))
  return run
}

const surplusOf = ({ actual, expected }: Luck): number => actual - expected
const spreadOf = ({ variance }: Luck): number => USUAL * Math.sqrt(variance)

function Run({ run, reach, label }: { run: readonly Luck[]; reach: number; label: string }): ReactNode {
  const { dice } = run.at(-1) as Luck
  const line = (height: (luck: Luck) => number): string[] =>
    run.map((luck) => `${((WIDTH * luck.dice) / dice).toFixed(1)},${((-HEIGHT * height(luck)) / reach / 2).toFixed(1)}`)
  const band = [...line(spreadOf), ...line((luck) => -spreadOf(luck)).reverse()]
  return (
    <svg viewBox={`0 ${-HEIGHT / 2 - 4} ${WIDTH} ${HEIGHT + 8}`} role="img" aria-label={label}>
      <polygon points={band.join(' ')} />
      <line x2={WIDTH} />
      <polyline points={line(surplusOf).join(' ')} />
      <text y={-HEIGHT / 2 + 8}>+{reach}</text>
      <text y={HEIGHT / 2}>−{reach}</text>
    </svg>
  )
}

function Purposes({ rolls, measure }: { rolls: readonly Roll[]; measure: Measure }): ReactNode {
  const rows = groupsOf(rolls, ({ purpose }) => purpose)
    .map((group) => ({ purpose: group[0].purpose, ...group.reduce(withRoll, NO_LUCK) }))
    .sort((a, b) => b.dice - a.dice)
  return (
    <table>
      <thead>
        <tr>
          <th>Purpose</th>
          <th>Dice</th>
          <th>Expected</th>
          <th>Actual</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.purpose}>
            <th>
              {capitalised(row.purpose)} {deviationOf(row) !== undefined && <small>{verdictOn(row, measure)}</small>}
            </th>
            <td>{row.dice}</td>
            <td>{row.expected.toFixed(1)}</td>
            <td>{row.actual}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** The sides share a scale. */
function Sides({ rolls, measure }: { rolls: readonly Roll[]; measure: Measure }): ReactNode {
  const sides = groupsOf(rolls, ({ side }) => side)
    .map((own) => ({ name: capitalised(own[0].side as string), own, run: runOf(own) }))
    .sort((a, b) => a.name.localeCompare(b.name))
  const reach = sides
    .flatMap(({ run }) => run)
    .reduce((most, luck) => Math.max(most, Math.ceil(spreadOf(luck)), Math.ceil(Math.abs(surplusOf(luck)))), 1)
  return (
    <section className="stack">
      <h3>{MEASURES[measure].title}</h3>
      <small>{MEASURES[measure].about}</small>
      <div className="luck">
        {sides.map(({ name, own, run }) => {
          const luck = run.at(-1) as Luck
          const figures = `${counted(luck.actual, MEASURES[measure].unit, measure)}, ${luck.expected.toFixed(1)} expected from ${counted(luck.dice, 'die', 'dice')}`
          return (
            <div key={name}>
              <p>
                <b>{name}</b>: {verdictOn(luck, measure)}
              </p>
              <small>{figures}</small>
              <Run run={run} reach={reach} label={`${name}: ${figures}`} />
              <Fold summary="By purpose">
                <Purposes rolls={own} measure={measure} />
              </Fold>
            </div>
          )
        })}
      </div>
    </section>
  )
}

/** Expected against actual results for each side. Rolls that are nobody's, such as the weather's, are left out. */
export function LuckChart({ rolls }: { rolls: readonly Roll[] }): ReactNode {
  const thrown = rolls.filter(({ side, values }) => side !== undefined && values.length > 0)
  if (thrown.length === 0) return <Empty>Neither side threw a die.</Empty>
  return (['successes', 'pips'] as const).map((measure) => {
    const measured = thrown.filter((roll) => measureOf(roll) === measure)
    return measured.length > 0 && <Sides key={measure} rolls={measured} measure={measure} />
  })
}
