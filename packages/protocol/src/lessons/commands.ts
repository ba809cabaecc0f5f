import type { Slide } from '@mazemates/model/lessons/lesson'
import { z } from 'zod'
import { type CommandTable, nothing } from '../schemas.ts'
import type { KeptLesson } from './state.ts'

/** The handler checks the rest, with the reader of lesson files. */
type SentSlide = Slide & { readonly id?: number }

const slideSchema = z.custom<SentSlide>((slide) => typeof slide === 'object' && slide !== null, 'A slide is an object')
// Not `.readonly()`, which freezes whatever it is given, and throws on bytes.
const slidesSchema: z.ZodType<readonly SentSlide[], readonly SentSlide[]> = z.array(slideSchema)
const forLesson = z.object({ lesson: z.int() })

export const lessonCommands = {
  'get-lessons': { power: 'host', schema: nothing },
  /** Without an `id` it makes a new lesson. With one, `revision` must be that of the lesson which it replaces. */
  'save-lesson': {
    power: 'host',
    schema: z.object({
      id: z.int().optional(),
      revision: z.int().optional(),
      title: z.string(),
      slides: slidesSchema,
    }),
  },
  'delete-lesson': { power: 'host', schema: forLesson },
  /** Without a `slide` it starts the lesson afresh. */
  'show-slide': { power: 'host', actsOn: 'maze', schema: forLesson.extend({ slide: z.int().optional() }) },
  'advance-lesson': { power: 'host', schema: z.object({ turn: z.int(), back: z.boolean().optional() }) },
  'end-lesson': { power: 'host', schema: nothing },
} satisfies CommandTable

export interface LessonResults {
  'get-lessons': { lessons: readonly KeptLesson[] }
  'save-lesson': { id: number }
  /** Why the slide's exercise could not be set. The lesson goes on without it. */
  'advance-lesson': { message?: string }
}
