import { run } from './program.ts'

await run(async () => (await import('../rulesets/registry.ts')).RULESETS)
