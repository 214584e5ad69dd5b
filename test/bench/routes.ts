import { once } from 'node:events'
import { createServer } from 'node:http'
import { ADMIN_EMAIL } from '../harness/site.ts'
import { median, ms, type Row, send, upTo } from './measure.ts'
import { finishedGame } from './rehearsal.ts'
import { INSTALLED, withPointLuck } from './servers.ts'
import { tour } from './tour.ts'

const ROUNDS = 5
const LONGEST_WAIT_MS = 100
/** Routes that are quicker than this share a row. */
const NOTABLE_MS = 30

/** Sends requests such as `GET /games/ID`, and keeps their times under the routes of the OpenAPI document. */
async function stopwatch(url: string) {
  const { paths } = await (await fetch(`${url}/openapi.json`)).json()
  const routes = Object.entries(paths)
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`))
    .concat('GET /', 'GET /docs', 'GET /openapi.json')
    .map((route) => route.replace('/api/v1', ''))
    .map((name) => ({ name, pattern: new RegExp(`^${name.replace(/{\w+}/g, '[^/?]+')}($|\\?)`), times: [] }))

  async function timing(line: string, work: () => Promise<string>) {
    const started = performance.now()
    const reply = await work()
    routes.find(({ pattern }) => pattern.test(line)).times.push(performance.now() - started)
    return /^[{[]/.test(reply) ? JSON.parse(reply) : reply
  }
  const as =
    (token: string, root = '/api/v1') =>
    (line: string, body?: unknown) => {
      const [method, path] = line.split(' ')
      return timing(line, () => send(method, url + root + path, token, body))
    }
  return { routes, as, timing }
}

export type Stopwatch = Awaited<ReturnType<typeof stopwatch>>

/** Every route, one request at a time. Those that read a game read the longest that there is. */
export function routes(): Promise<Row[]> {
  return withPointLuck(async (server) => {
    const receiver = createServer((_, reply) => reply.end()).listen(0, '127.0.0.1')
    await once(receiver, 'listening')
    const webhook = `http://127.0.0.1:${receiver.address().port}/`
    const watch = await stopwatch(server.url)
    const admin = await server.signIn('admin', ADMIN_EMAIL)
    for (const _ of upTo(ROUNDS)) {
      await tour(server, watch, { admin, webhook, long: await finishedGame(server, 'solomons-campaign') })
    }
    receiver.close()

    const untimed = watch.routes.filter(({ times }) => times.length === 0).map(({ name }) => name)
    if (untimed.length > 0) throw new Error(`The tour leaves out ${untimed.join(', ')}.`)
    const figures = watch.routes
      .map(({ name, times }) => ({ name, time: median(times) }))
      .sort((a, b) => b.time - a.time)
    const rest = figures.filter(({ time }) => time < NOTABLE_MS)
    const target = (time: number) => ({ target: `${LONGEST_WAIT_MS} ms`, met: time < LONGEST_WAIT_MS })
    return [
      ...figures
        .filter((figure) => !rest.includes(figure))
        .map(({ name, time }) => ({
          measure: `\`${name}\``,
          figure: ms(time),
          ...(!name.includes('/admin/') && target(time)),
        })),
      {
        measure: `the other ${rest.length} routes`,
        figure: `${ms(median(rest.map(({ time }) => time)))}; the slowest ${ms(rest[0].time)}`,
        ...target(rest[0].time),
      },
    ]
  }, INSTALLED)
}
