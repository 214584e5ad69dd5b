// `npm run bench` measures everything; `npm run bench -- throughput games` only the parts named.
import { cpus } from 'node:os'
import { commands } from './commands.ts'
import { memory, scale } from './crowd.ts'
import { games, simulation } from './games.ts'
import { pages } from './pages.ts'
import { routes } from './routes.ts'
import { growth, throughput } from './turns.ts'

const PARTS = { throughput, growth, games, simulation, scale, memory, routes, commands, pages }

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
const unknown = wanted.find((name) => !(name in PARTS))
if (unknown) throw new Error(`There is no part called ${unknown}. Choose from: ${Object.keys(PARTS).join(', ')}.`)

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`)
console.log('| measure | figure | target |\n| --- | --- | --- |')
for (const name of wanted) {
  for (const { measure, figure, target = '', met } of await PARTS[name]()) {
    console.log(`| ${measure} | ${figure} | ${target}${met === false ? ', **missed**' : ''} |`)
  }
}
