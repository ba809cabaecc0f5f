import { SEARCH_NAMES } from '@mazemates/model/search/searches'
import { ENDINGS, MAX_RECORD_LENGTH } from '@mazemates/model/solvers/record'
import { z } from 'zod'
import { buildCommands } from '../building/commands.ts'
import { nameSchema, positionSchema, secretSchema } from '../schemas.ts'
import type { Submission } from './submissions.ts'

/** Both routes take and give MessagePack, since a maze is bytes. A refusal comes as JSON, as on every route. */
export const SUBMISSION_TYPE = 'application/vnd.msgpack'
const MOST_GOALS = 64

/** The body of `POST /api/room-maze?room=ID`. A sender needs no seat, so each request says who it is. */
export const senderSchema = z.object({
  key: z.string(),
  /** A secret that is the same for every run from one account on one computer. */
  computer: secretSchema,
  name: nameSchema.optional(),
})

/** The body of `POST /api/submissions?room=ID`. */
export const submittingSchema = senderSchema.extend({
  maze: buildCommands.import.schema.shape.maze,
  goals: z.array(positionSchema).max(MOST_GOALS, `A run in a room has at most ${MOST_GOALS} goals`).default([]),
  record: z.object({
    isThinWalled: z.boolean(),
    events: z.string().max(MAX_RECORD_LENGTH, 'The record of this run is too long'),
    ending: z.enum(ENDINGS),
    isCut: z.boolean(),
  }),
  /** The search that the program claims to be. */
  as: z.enum(SEARCH_NAMES).optional(),
})

export type Sender = z.output<typeof senderSchema>
export type Submitting = z.output<typeof submittingSchema>

/** The answer to `POST /api/submissions`. */
export interface Submitted {
  readonly submission: Submission
  /** Why it only joined the list, as a sentence. Null if it is playing on every screen. */
  readonly whyNotShown: string | null
}
