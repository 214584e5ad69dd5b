import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { startProgram } from '../harness/command.ts'
import { newStorage } from '../harness/storage.ts'
import { call, median, ms, type Row, timed, timeEach, upTo } from './measure.ts'
import { finishedGame } from './rehearsal.ts'
import { INSTALLED, withPointLuck } from './servers.ts'

const RUNS = 3

/** What the built command printed. It must succeed. */
export async function pointluck(args: string[], env = {}): Promise<string> {
  const cli = fileURLToPath(new URL(INSTALLED, import.meta.url))
  const { code, stdout, stderr } = await startProgram(process.execPath, [cli, ...args], env).ended
  if (code !== 0) throw new Error(`pointluck ${args.join(' ')}: ${stderr}`)
  return stdout
}

/** Each command from start to exit, on a short game and on the longest. */
export function commands(): Promise<Row[]> {
  return withPointLuck(async (server) => {
    const rows: Row[] = []
    async function time(measure: string, args: string[], env = {}) {
      rows.push({ measure, figure: ms(median(await timeEach(upTo(RUNS), () => pointluck(args, env)))) })
    }
    const folder = server.env.DATA_DIR

    for (const scenario of ['carrier-duel', 'solomons-campaign']) {
      const { id, players } = await finishedGame(server, scenario)
      for (const part of ['record', 'scenario']) {
        await writeFile(join(folder, part), await call(server.url, players[0].token, `/games/${id}/${part}`))
      }
      await time(`\`verify\` of a \`${scenario}\``, ['verify', join(folder, 'record')])
      await time(`\`scenario check\` of \`${scenario}\``, ['scenario', 'check', join(folder, 'scenario')])
    }
    await time('`odds air-combat`', ['odds', 'air-combat', '--factors', '30'])

    const backup = join(folder, 'backup')
    const empty = await newStorage({ bare: true })
    rows.push(
      {
        measure: '`backup` of those two games',
        figure: ms(await timed(() => pointluck(['backup', backup], server.env))),
      },
      { measure: '`restore` of that backup', figure: ms(await timed(() => pointluck(['restore', backup], empty.env))) },
      { measure: '`serve`, until it listens', figure: ms(median(await timeEach(upTo(RUNS), server.restart))) },
    )
    await empty.remove()
    return rows
  }, INSTALLED)
}
