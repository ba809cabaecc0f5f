import { MAX_SIDE, SIDE_RULE } from '@mazemates/model/maze'
import { MAX_SEED, SEED_RULE } from '@mazemates/model/random'
import { SHAPE_NAMES } from '@mazemates/model/shapes/built-in'
import { LETTER_HEIGHTS, MOST_CHARACTERS, whyNotSilhouette } from '@mazemates/model/shapes/silhouette'
import { FLOOR_COST, isCost, MAX_COST } from '@mazemates/model/terrain'
import { z } from 'zod'
import { mustBe } from './check-message.ts'
import { LIMITS } from './limits.ts'
import { ANIMALS } from './people/animals.ts'
import { cleanText, SEAT_COLORS, SEAT_IDS } from './people/seat.ts'
import type { Power } from './powers.ts'
import type { Seen } from './seen.ts'

export interface CommandSpec {
  readonly power: Power
  /** The command is refused if this has been replaced since its sender last saw the room. */
  readonly actsOn?: keyof Seen
  readonly schema: z.ZodType
}

export type CommandTable = Record<string, CommandSpec>

const sideSchema = z.int(SIDE_RULE).min(1, SIDE_RULE).max(MAX_SIDE, SIDE_RULE)

export const nothing = z.object({})
export const sizeSchema = z.object({ width: sideSchema, height: sideSchema })
export const positionSchema = z.object({ x: z.int32(), y: z.int32() })
export const bytesSchema = z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array, { error: mustBe('bytes') })
export const secretSchema = z.string().regex(/^[\w-]{16,64}$/, { error: mustBe('16 to 64 letters, digits, - or _') })
export const seatIdSchema = z
  .int()
  .min(0)
  .max(SEAT_IDS - 1)
export const colorSchema = z
  .int()
  .min(0)
  .max(SEAT_COLORS.length - 1)
export const animalSchema = z.enum(ANIMALS, 'There is no such animal')
export const costSchema = z.number().refine(isCost, `A cost is a whole number from ${FLOOR_COST} to ${MAX_COST}`)
export const seedSchema = z.int(SEED_RULE).min(0, SEED_RULE).max(MAX_SEED, SEED_RULE)

function textSchema(noun: string, maxLength: number): z.ZodString {
  return z.string().overwrite(cleanText).max(maxLength, `A ${noun} can have at most ${maxLength} characters`)
}

function nameOfLength(maxLength: number): z.ZodString {
  return textSchema('name', maxLength).min(1, 'A name needs a character that shows')
}

export const titleSchema = textSchema('title', LIMITS.titleLength)
export const nameSchema = nameOfLength(LIMITS.nameLength)
export const versionNameSchema = nameOfLength(LIMITS.titleLength)

const wordSchema = z.object({
  // A character may be two of a string's units.
  text: textSchema('word', 2 * MOST_CHARACTERS),
  letterHeight: z.int().min(LETTER_HEIGHTS.least).max(LETTER_HEIGHTS.most),
  start: positionSchema,
  goal: positionSchema,
})

const silhouetteSchema = z.object({ width: z.int(), height: z.int(), bits: bytesSchema, word: wordSchema.optional() })

export const shapeSchema = z
  .union([z.enum(SHAPE_NAMES), silhouetteSchema], `A shape is a silhouette, or one of ${SHAPE_NAMES.join(', ')}`)
  .superRefine((shape, context) => {
    const reason = typeof shape === 'object' && whyNotSilhouette(shape)
    if (reason) context.addIssue(reason.replace(/\.$/, ''))
  })
