import { expect, test } from 'vitest'
import { recordSchema } from '../../src/engine/record.ts'
import { flawInRecord } from '../../src/engine/verify.ts'
import { RULESETS } from '../../src/rulesets/registry.ts'
import { startService } from '../harness/service.ts'
import { ok, playToEnd } from '../harness/site.ts'

const service = await startService({ rulesets: RULESETS })

/** The first scenario for two sides. */
const duelOf = (ruleset) =>
  ruleset.scenarios.find((scenario) => ruleset.seats(scenario, ruleset.schemas.options.parse({})).length === 2).id

test.each(RULESETS.map(duelOf))(
  'two people play %s by mail, across a restart, to a score and a record that verifies',
  async (scenario) => {
    const { id, first, second } = await service.startGame(scenario)
    const players = [first, second]
    const receipts = []
    while (receipts.length < 4) {
      for (const player of players) {
        const { decision } = await player.game(id)
        if (!decision) continue
        await expect.poll(async () => (await service.mailTo(player.email, /^Your move/)).at(-1)?.text).toContain(id)
        receipts.push((await player.play(id)).receipt)
      }
    }

    const seen = () => Promise.all(players.flatMap((player) => [player.game(id), player.reports(id)]))
    const before = await seen()
    await service.restart()
    expect(await seen()).toEqual(before)

    receipts.push(...(await playToEnd(id, players)))
    const { outcome, seats } = await first.game(id)
    expect(Object.keys(outcome.scores).sort()).toEqual(seats.map(({ side }) => side).sort())
    for (const { email } of players) await service.awaitMail(email, /^Game over/)
    const record = recordSchema.parse(await ok(second.get(`/games/${id}/record`)))
    expect(await flawInRecord(record, receipts)).toBeUndefined()
  },
)
