import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { startLoad } from './load.ts'
import { DATABASES, scaled, serverForTest, storageForTest } from './rig.ts'

const KILLS = scaled(3, 50)
const env = { NOTIFY_DELAY: '0.5' }

describe.each(DATABASES)('on $database', ({ database, embedded }) => {
  test(`${KILLS} kills under load lose no acknowledged turn and no notice`, async ({ annotate }) => {
    const server = await serverForTest(await storageForTest({ embedded }), { env })
    const load = await startLoad(server, scaled(3, 8))

    for (let kill = 1; kill <= KILLS; kill++) {
      await load.during(async () => {
        await load.turns(30)
        await sleep(randomInt(1000))
        await server.end('SIGKILL')
        // Now and then it is killed again, while it starts and recovers.
        if (kill % 3 === 0) {
          server.launch()
          await sleep(randomInt(3000))
          await server.end('SIGKILL')
        }
      })
      await server.start()
      await load.settle()
      await load.expectNotices()
    }
    await annotate(`${await load.expectNothingLost()} turns were acknowledged on ${database}`)
    expect(server.log().filter(({ level }) => level >= 50)).toEqual([])
  })

  test('a stop under load ends open streams, answers the request in hand, and exits with 0', async () => {
    const server = await serverForTest(await storageForTest({ embedded }), { env })
    const load = await startLoad(server, 2)
    const [{ id, player }] = load.seats
    const authorization = `Bearer ${player.token}`
    const stream = await fetch(`${server.url}/api/v1/games/${id}/stream`, { headers: { authorization } })

    const body = JSON.stringify({ version: 0, text: 'Written as the server stopped.' })
    const slow = connect(Number(new URL(server.url).port), '127.0.0.1')
    await once(slow, 'connect')
    const head = [`PUT /api/v1/games/${id}/notes HTTP/1.1`, 'host: localhost', `authorization: ${authorization}`]
    slow.write([...head, 'content-type: application/json', `content-length: ${body.length}`, '', ''].join('\r\n'))

    await load.during(async () => {
      await load.turns(20)
      const ended = server.end('SIGTERM')
      await stream.text()
      slow.write(body)
      expect(await text(slow)).toMatch(/^HTTP\/1.1 200/)
      expect(await ended).toMatchObject({ code: 0, stderr: '' })
    })
    await server.start()
    await load.settle()
    await load.expectNotices()
    await load.expectNothingLost()
    expect(server.log()).toEqual([])
  })
})
