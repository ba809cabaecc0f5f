import { countCells, LESSON_LIMITS, type Lesson } from '@mazemates/model/lessons/lesson'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { ShownSlide } from '@mazemates/protocol/lessons/state'
import type { StoredLesson } from '../store/stored-lessons.ts'
import type { StoredEntry } from '../store/stored-types.ts'

/** A room's lessons, oldest first. */
type Lessons = readonly StoredLesson[]

/** In memory a row of a maze is a string, which weighs this much before its cells. */
const BYTES_A_ROW = 32

export function isLesson(entry: StoredEntry): entry is Extract<StoredEntry, { type: 'lesson-saved' }> {
  return entry.type === 'lesson-saved'
}

export function withLesson(kept: Lessons, lesson: StoredLesson): Lessons {
  const isKnown = kept.some(({ id }) => id === lesson.id)
  return isKnown ? kept.map((known) => (known.id === lesson.id ? lesson : known)) : [...kept, lesson]
}

export function withPlace(kept: Lessons, { lesson, slide }: ShownSlide): Lessons {
  return kept.map((known) => (known.id === lesson ? { ...known, reached: slide } : known))
}

export function whyOverfull(kept: Lessons): Refusal | null {
  const { lessons, cells } = LESSON_LIMITS
  const remedy = 'Download a lesson and delete it, or use another room.'
  if (kept.length > lessons) return refuse('too-many', `A room keeps ${lessons} lessons. ${remedy}`)
  if (kept.reduce((sum, lesson) => sum + countCells(lesson), 0) <= cells) return null
  return refuse('too-big', `The mazes of a room's slides hold ${cells.toLocaleString('en')} cells in all. ${remedy}`)
}

/** An estimate of the memory that lessons take. */
export function bytesOfLessons(lessons: readonly Lesson[]): number {
  const slides = lessons.flatMap((lesson) => lesson.slides)
  return slides.reduce(
    (sum, { caption, maze }) => sum + 2 * caption.length + maze.height * (BYTES_A_ROW + maze.width),
    0,
  )
}

/** What a copy of the room gets. Anyone but an owner gets each lesson only as far as the class has seen it. */
export function lessonsForCopy(kept: Lessons, isOwner: boolean): Lessons {
  const lessons = kept.map(({ reached, slides, ...lesson }) => ({
    ...lesson,
    slides: isOwner ? slides : slides.slice(0, slides.findIndex(({ id }) => id === reached) + 1),
  }))
  return lessons.filter(({ slides }) => isOwner || slides.length > 0)
}
