import { z } from 'zod'
import { idSchema, queryText, timeSchema } from '../api/schemas.ts'
import { scenarioSchema } from '../games/schemas.ts'

export const MAX_CHARACTERS = 100_000
export const MAX_UPLOADS = 20

export const nameParamsSchema = z.object({ id: queryText(100).toLowerCase() })

/** `POST /scenarios/:id/seats`, and an item of its reply. */
export const seatsRequestSchema = z.object({ options: z.record(z.string(), z.unknown()).default({}) })
export const seatChoiceSchema = z.object({ name: z.string(), side: z.string() })

/** `POST /me/scenarios` */
export const newUploadSchema = z.object({
  text: z.string().describe(`A YAML or JSON file, of at most ${MAX_CHARACTERS} characters.`),
})
export type NewUpload = z.input<typeof newUploadSchema>

/** Its reply, and an item of `GET /me/scenarios`. The `id` makes a game, as a built-in scenario's does. */
export const uploadSchema = scenarioSchema.extend({ createdAt: timeSchema })
export type UploadEntry = z.infer<typeof uploadSchema>

export const uploadParamsSchema = z.object({ id: idSchema('an upload') })
