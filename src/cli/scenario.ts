import { Command } from 'commander'
import { builtInFile, noSuchScenario } from '../scenarios/built-in.ts'
import { type LoadRulesets, readScenarioFile } from './scenario-file.ts'

export function scenarioCommand(loadRulesets: LoadRulesets): Command {
  const command = new Command('scenario').description('work with scenario files')
  command
    .command('check')
    .description('read a scenario, and give the line and cause of each fault')
    .argument('<file>', 'YAML or JSON')
    .action(async (file) => {
      const { ruleset, scenario } = await readScenarioFile(file, await loadRulesets())
      console.log(`${file} is a valid ${ruleset.id} scenario: ${scenario.title}`)
    })
  command
    .command('show')
    .description('print a built-in scenario as YAML, to start your own from')
    .argument('<id>')
    .action(async (id) => {
      const rulesets = await loadRulesets()
      const file = builtInFile(rulesets, id.toLowerCase())
      if (!file) throw new Error(noSuchScenario(rulesets))
      process.stdout.write(file)
    })
  return command
}
