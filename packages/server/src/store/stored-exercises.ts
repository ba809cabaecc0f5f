// The stored format of exercises. The rules at the top of stored-types.ts hold here too.

import { SLIP_NAMES } from '@mazemates/model/exercises/slips'
import { CONTAINER_SEARCHES, ORDER_SEARCHES } from '@mazemates/model/exercises/task'
import { z } from 'zod'

const number = z.number()
const flag = z.boolean()

export const storedTask = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('order'), search: z.enum(ORDER_SEARCHES) }),
  z.object({ kind: z.literal('container'), search: z.enum(CONTAINER_SEARCHES) }),
  z.object({ kind: z.literal('cheapest') }),
])

export const storedExercise = z.object({ id: number, task: storedTask, isOpen: flag, setAt: number })

const sheet = z.object({ maze: z.string(), visits: number })
const mark = z.object({ score: number, wrong: z.object({ step: number, slip: z.enum(SLIP_NAMES) }).nullable() })
const attempt = z.object({ number, sheet, cells: z.array(number).readonly(), mark, at: number })

export const storedWork = z.object({
  exercise: number,
  seat: number,
  /** The seat's present name, or its last. */
  name: z.string(),
  /** The seat was removed or forgotten. Whoever gets its id next does not get this work. */
  isGone: flag.optional(),
  /** The room's owner was trying the exercise out, so it is not among the class's marks. */
  isTrial: flag.optional(),
  /** Null once it is handed in. */
  sheet: sheet.nullable(),
  /** The first, the best and the latest, each once and in that order. */
  attempts: z.array(attempt).readonly(),
})

export const exerciseEventSchemas = [
  z.object({ type: z.literal('exercise-set'), exercise: storedExercise }),
  z.object({ type: z.literal('exercise-changed'), exercise: number, isOpen: flag }),
  z.object({ type: z.literal('exercise-deleted'), exercise: number }),
] as const

/** Takes the place of this seat's work on this exercise. */
export const workEntry = z.object({ type: z.literal('work-changed'), work: storedWork })

export type StoredWork = z.output<typeof storedWork>
