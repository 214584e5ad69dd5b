import { randomUUID } from 'node:crypto'
import { lockPlayer } from '../accounts/players.ts'
import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import { drawOrRefuse, type Quota } from '../api/quota.ts'
import type { Fault } from '../api/schemas.ts'
import type { Service } from '../api/service.ts'
import { HOUR } from '../api/time.ts'
import type { Upload } from '../db/generated/client.ts'
import type { Offer } from '../engine/catalogue.ts'
import type { ScenarioCard } from '../engine/ruleset.ts'
import { scenarioEntry } from './entry.ts'
import { readScenario, type ScenarioFault } from './reader.ts'
import { MAX_UPLOADS, type UploadEntry } from './schemas.ts'

const READINGS: Quota = { name: 'uploads an hour', max: 120, period: HOUR }

type Listed = Omit<Upload, 'text'>

export function offerIn({ rulesets }: Service, upload: Listed): Offer {
  const ruleset = rulesets.find(({ id }) => id === upload.ruleset)
  if (!ruleset) throw new Problem('unavailable', `This server does not have the ${upload.ruleset} rules.`)
  return { ruleset, scenario: upload.scenario as unknown as ScenarioCard }
}

function uploadEntry(service: Service, upload: Listed): UploadEntry {
  return { ...scenarioEntry(offerIn(service, upload)), id: upload.id, createdAt: upload.createdAt.toISOString() }
}

function refusal(faults: readonly ScenarioFault[]): Problem {
  return new Problem(
    'bad-scenario',
    faults.map(({ line, cause }) => `Line ${line}: ${cause}`).join('\n'),
    faults.map(({ line, path, cause }) => ({
      field: 'text',
      path: ['text', ...path] as Fault['path'],
      reason: cause,
      line,
    })),
  )
}

export async function upload(service: Service, player: Player, text: string): Promise<UploadEntry> {
  await drawOrRefuse(service, READINGS, player.id)
  const read = readScenario(text, service.rulesets)
  if ('faults' in read) throw refusal(read.faults)
  const playerId = player.id
  const { ruleset, scenario } = read
  const stored = await service.db.$transaction(async (queries) => {
    await lockPlayer(queries, player)
    if ((await queries.upload.count({ where: { playerId } })) >= MAX_UPLOADS) {
      throw new Problem('too-many', `You have ${MAX_UPLOADS} scenarios. Delete one first.`)
    }
    return queries.upload.create({
      data: {
        id: randomUUID(),
        playerId,
        ruleset: ruleset.id,
        text,
        scenario: scenario as object,
        createdAt: service.now(),
      },
      omit: { text: true },
    })
  })
  return uploadEntry(service, stored)
}

export async function uploadsOf(service: Service, { id }: Player): Promise<UploadEntry[]> {
  const rows = await service.db.upload.findMany({
    where: { playerId: id },
    omit: { text: true },
    orderBy: { createdAt: 'desc' },
  })
  return rows.map((row) => uploadEntry(service, row))
}

export function findUpload({ db }: Service, player: Player, id: string): Promise<Upload | null> {
  return db.upload.findUnique({ where: { id, playerId: player.id } })
}
