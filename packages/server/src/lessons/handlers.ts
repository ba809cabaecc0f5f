import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { CommandArgs } from '@mazemates/protocol/commands'
import type { lessonCommands } from '@mazemates/protocol/lessons/commands'
import { whyNot } from '@mazemates/protocol/powers'
import { accept, type Decision, type Handlers } from '../room/command.ts'
import type { StoredLesson } from '../store/stored-lessons.ts'
import { whyOverfull, withLesson } from './kept-lessons.ts'
import { endLesson, goBack, goForward, type LessonContext, showSlide, slideChanged } from './presenting.ts'

const NO_LESSON = refuse('not-found', 'That lesson is no longer in this room.')
const CHANGED_ELSEWHERE = refuse('stale', 'That lesson has been changed in another window. Look at it, and try again.')
/** Checking this much of a lesson's text takes about as long as a search takes over a cell. */
const CHARACTERS_A_CELL = 8

function findLesson({ records }: LessonContext, id: number | undefined): StoredLesson | undefined {
  return records.lessons.find((lesson) => lesson.id === id)
}

/** A slide changes the maze, so it waits for a race as an edit does. */
function whyNotShow({ state, seat }: LessonContext): Refusal | null {
  return whyNot(state, seat, 'edit')
}

/** Keeps the room on its slide when the lesson changes. If that slide is gone, the room goes to the one in its place. */
async function keepPlace(context: LessonContext, lesson: StoredLesson): Promise<Decision> {
  const shown = context.state.slide
  if (shown?.lesson !== lesson.id) return accept()
  const same = lesson.slides.find(({ id }) => id === shown.slide)
  if (same) return accept(slideChanged(lesson, same, shown))
  const nearest = lesson.slides.at(shown.number - 1) ?? lesson.slides.at(-1)
  return nearest && !whyNotShow(context) ? showSlide(context, lesson, nearest) : endLesson(context)
}

async function saveLesson(
  context: LessonContext,
  draft: CommandArgs<'save-lesson'>,
): Promise<Decision<{ id: number }>> {
  const { records, clock, jobs } = context
  const before = findLesson(context, draft.id)
  if (draft.id !== undefined && !before) return NO_LESSON
  if (before && before.revision !== draft.revision) return CHANGED_ELSEWHERE

  const unchecked = { title: draft.title, slides: draft.slides.map(({ id: _, ...slide }) => slide) }
  const work = JSON.stringify(unchecked).length / CHARACTERS_A_CELL
  const checked = await jobs.run('checkLesson', unchecked, work)
  if (!checked.ok) return refuse(checked.code === 'too-big' ? 'too-big' : 'malformed', checked.message)

  let lastSlide = before?.lastSlide ?? 0
  const unclaimed = new Set(
    draft.slides.map(({ id }) => id).filter((id) => Number.isInteger(id) && Number(id) <= lastSlide),
  )
  const slides = checked.lesson.slides.map((slide, place) => {
    const { id } = draft.slides[place]
    return { ...slide, id: id !== undefined && unclaimed.delete(id) ? id : ++lastSlide }
  })
  // A lesson's id comes from the clock, so that a deleted one's is not used again.
  const id = before?.id ?? Math.max(Math.floor(clock.now()), ...records.lessons.map((known) => known.id + 1))
  const lesson = {
    ...before,
    id,
    revision: (before?.revision ?? 0) + 1,
    title: checked.lesson.title,
    slides,
    lastSlide,
  }
  const kept = whyOverfull(withLesson(records.lessons, lesson)) ?? (await keepPlace(context, lesson))
  return kept.ok ? { ...kept, entries: [{ type: 'lesson-saved', lesson }], result: { id } } : kept
}

export const lessonHandlers: Handlers<keyof typeof lessonCommands, LessonContext> = {
  'get-lessons': ({ records }) => ({
    ok: true,
    result: { lessons: records.lessons.map(({ lastSlide: _, ...lesson }) => lesson) },
  }),

  'save-lesson': saveLesson,

  'delete-lesson'(context, { lesson }) {
    if (!findLesson(context, lesson)) return NO_LESSON
    const ended = context.state.slide?.lesson === lesson ? endLesson(context) : accept()
    return { ...ended, entries: [{ type: 'lesson-deleted', lesson }] }
  },

  'show-slide'(context, wanted) {
    const lesson = findLesson(context, wanted.lesson)
    if (!lesson) return NO_LESSON
    const afresh = wanted.slide === undefined
    const slide = lesson.slides.find(({ id }) => afresh || id === wanted.slide)
    if (!slide) return refuse('not-found', afresh ? 'That lesson has no slides yet.' : 'That slide has been deleted.')
    return whyNotShow(context) ?? showSlide(context, lesson, slide, { afresh, runsUp: afresh })
  },

  'advance-lesson'(context, { turn, back }) {
    const shown = context.state.slide
    const lesson = findLesson(context, shown?.lesson)
    if (!shown || !lesson) return refuse('not-now', 'No lesson is under way.')
    if (turn !== shown.turn) return refuse('stale', 'The lesson had already moved on.')
    return whyNotShow(context) ?? (back ? goBack : goForward)(context, lesson, shown)
  },

  'end-lesson': endLesson,
}
