import { MAX_SIDE } from '@mazemates/model/maze'
import { ANY_MOVES } from '@mazemates/model/move'
import { z } from 'zod'
import { type PointerMessage, PREVIEW_CELLS_PER_MESSAGE } from './building/pointer.ts'
import { TOOLS } from './building/stroke.ts'
import { LIMITS } from './limits.ts'
import type { Handshake } from './messages.ts'
import type { MoveMessage } from './moves.ts'
import type { Part } from './parts/part.ts'
import { REACTIONS, type ReactionMessage } from './people/reactions.ts'
import {
  animalSchema,
  bytesSchema,
  colorSchema,
  costSchema,
  nameSchema,
  seatIdSchema,
  secretSchema,
} from './schemas.ts'

const counterSchema = z.int().min(0).optional()
const place = z.number().min(-1e6).max(1e6)
const rectangleSchema = z.object({ x: place, y: place, width: place, height: place })
const cellSchema = z
  .int()
  .min(0)
  .max(MAX_SIDE ** 2 - 1)

export const handshakeSchema: z.ZodType<Handshake> = z.object({
  protocol: z.int(),
  room: z.string(),
  key: z.string(),
  token: secretSchema,
  client: secretSchema,
  person: secretSchema.optional(),
  name: nameSchema.optional(),
  color: colorSchema.optional(),
  // Nobody is kept out for asking for an animal of a later release.
  animal: animalSchema.optional().catch(undefined),
  features: z.array(z.unknown()).max(LIMITS.features).pipe(z.array(z.string())).optional(),
})

/** The fields that any command may have beside its own. */
export const envelopeSchema = z.object({
  n: counterSchema,
  seen: z.object({ maze: z.int(), round: z.number() }).optional(),
})

export const partSchema: z.ZodType<Part> = z.object({
  total: z.int().min(1).max(LIMITS.messageBytes),
  bytes: bytesSchema,
})

export const moveSchema: z.ZodType<MoveMessage> = z.object({
  move: z.enum(ANY_MOVES),
  mazeId: z.int(),
  n: counterSchema,
  time: z.int().optional(),
})

export const pointerSchema: z.ZodType<PointerMessage> = z.object({
  at: z.object({ x: place, y: place }).nullish(),
  view: rectangleSchema.nullish(),
  follows: seatIdSchema.nullish(),
  stroke: z
    .object({
      tool: z.enum(TOOLS),
      cost: costSchema.optional(),
      keep: z.int().min(0).max(LIMITS.strokeCells),
      add: z.array(z.unknown()).max(PREVIEW_CELLS_PER_MESSAGE).pipe(z.array(cellSchema)),
    })
    .nullish(),
  area: rectangleSchema.nullish(),
})

export const reactionSchema: z.ZodType<ReactionMessage> = z.object({ reaction: z.enum(REACTIONS) })
