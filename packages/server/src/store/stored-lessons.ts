// The part of the stored format that holds lessons. The rules of stored-types.ts hold here too.

import { HEURISTIC_NAMES } from '@mazemates/model/search/heuristics'
import { SEARCH_NAMES } from '@mazemates/model/search/searches'
import { z } from 'zod'
import { storedTask } from './stored-exercises.ts'

const end = z.object({ x: z.number(), y: z.number() }).nullable()
const activity = z.enum(['question', 'exercise'])

const moment = z.object({
  searches: z.array(z.enum(SEARCH_NAMES)).readonly(),
  container: z.enum(['ArrayStack', 'ListStack', 'ArrayQueue', 'ListQueue', 'BinaryHeap']).optional(),
  heuristic: z.enum(HEURISTIC_NAMES).optional(),
  weight: z.number().optional(),
  visits: z.union([z.number(), z.literal('end')]),
})

const slide = z.object({
  id: z.number(),
  caption: z.string(),
  watch: moment.optional(),
  question: z.boolean().optional(),
  exercise: storedTask.optional(),
  maze: z.object({
    width: z.number(),
    height: z.number(),
    start: end,
    goal: end,
    open: z.boolean().optional(),
    rows: z.array(z.string()).readonly(),
  }),
})

export const storedLesson = z.object({
  id: z.number(),
  revision: z.number(),
  title: z.string(),
  slides: z.array(slide).readonly(),
  /** The highest id that a slide of it has had. */
  lastSlide: z.number(),
  reached: z.number().optional(),
})

export const storedShownSlide = z.object({
  lesson: z.number(),
  title: z.string(),
  slide: z.number(),
  number: z.number(),
  count: z.number(),
  caption: z.string(),
  due: z.array(activity).readonly(),
  done: z.array(z.object({ slide: z.number(), activity })).readonly(),
  turn: z.number(),
  tookControls: z.boolean(),
})

export type StoredLesson = z.output<typeof storedLesson>
