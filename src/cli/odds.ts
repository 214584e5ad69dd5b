import { Command } from 'commander'
import { AIR_COMBAT, CALCULATOR, type Chance, chancesOn, meanOf } from '../rulesets/airwar/odds/tables.ts'
import { wholeNumber } from './whole-number.ts'

function inColumns(outcomes: readonly Chance[]): string {
  const row = (...cells: (string | number)[]): string => cells.map((cell) => String(cell).padStart(10)).join('')
  const { eliminated, aborted } = meanOf(outcomes)
  return [
    row('Eliminated', 'Aborted', 'Chance'),
    ...outcomes.map((outcome) =>
      row(outcome.eliminated, outcome.aborted, `${(100 * outcome.probability).toFixed(1)}%`),
    ),
    row(eliminated.toFixed(2), aborted.toFixed(2), 'mean'),
  ].join('\n')
}

export function oddsCommand(): Command {
  const command = new Command('odds').description('work out exact odds')
  command
    .command('air-combat')
    .description('what one roll on the air combat table of the air war games does to the enemy')
    .requiredOption('--factors <n>', 'the factors or squadrons that fire', wholeNumber(1, CALCULATOR.factors))
    .option('--modifier <m>', 'the net modifier to the roll', wholeNumber(-CALCULATOR.modifier, CALCULATOR.modifier), 0)
    .option('--json', 'print JSON')
    .action(({ factors, modifier, json }) => {
      const outcomes = chancesOn(AIR_COMBAT, factors, modifier)
      console.log(json ? JSON.stringify({ outcomes }) : inColumns(outcomes))
    })
  return command
}
