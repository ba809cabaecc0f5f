import { refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { ACTIVITIES, type KeptLesson, type KeptSlide, type ShownSlide } from '@mazemates/protocol/lessons/state'
import { isRunningUp } from '@mazemates/protocol/watch/playhead'
import { openQuestion } from '@mazemates/protocol/watch/state'
import type { BuildContext } from '../building/changes.ts'
import { setExercise } from '../exercises/set-exercise.ts'
import { accept, type Decision, followedBy } from '../room/command.ts'
import type { WatchContext } from '../watch/polls.ts'
import { askRoom, reveal } from '../watch/question.ts'
import { setScene, stagedInRoom, takeControls } from './scene.ts'

export type LessonContext = BuildContext & WatchContext

type Progress = Pick<ShownSlide, 'done' | 'turn' | 'tookControls'>

export function slideChanged(lesson: KeptLesson, slide: KeptSlide, progress: Progress): RoomEvent {
  const { done, turn, tookControls } = progress
  const due = ACTIVITIES.filter(
    (activity) => slide[activity] && !done.some((known) => known.slide === slide.id && known.activity === activity),
  )
  const place = { slide: slide.id, number: lesson.slides.indexOf(slide) + 1, count: lesson.slides.length }
  const words = { title: lesson.title, caption: slide.caption }
  return { type: 'slide-changed', slide: { lesson: lesson.id, ...place, ...words, due, done, turn, tookControls } }
}

interface Showing {
  /** Forgets what the lesson has asked, as for another class. */
  readonly afresh?: boolean
  readonly runsUp?: boolean
}

/** A lesson begins by turning on "Only I lead", or any pupil could take the class off the slide. */
export async function showSlide(
  context: LessonContext,
  lesson: KeptLesson,
  slide: KeptSlide,
  { afresh, runsUp = false }: Showing = {},
): Promise<Decision> {
  const { slide: shown, settings } = context.state
  const takesControls = !shown && !settings.onlyHostLeads
  const progress = {
    done: shown?.lesson === lesson.id && !afresh ? shown.done : [],
    turn: (shown?.turn ?? 0) + 1,
    tookControls: shown?.tookControls ?? takesControls,
  }
  return followedBy(
    await setScene(context, slide, runsUp),
    ...(takesControls ? [onlyHostLeads(context, true)] : []),
    slideChanged(lesson, slide, progress),
  )
}

function onlyHostLeads({ seat }: LessonContext, isOn: boolean): RoomEvent {
  return { type: 'settings-changed', by: seat.id, changes: { onlyHostLeads: isOn } }
}

/** The last slide's maze and playback stay, for the class to play with. */
export function endLesson(context: LessonContext): Decision {
  const { slide: shown, settings } = context.state
  if (!shown) return accept()
  const givesBack = shown.tookControls && settings.onlyHostLeads
  return accept({ type: 'slide-changed', slide: null }, ...(givesBack ? [onlyHostLeads(context, false)] : []))
}

/** The clicker's forward button. It finishes a run-up, asks and reveals, sets the exercise, and goes to the next slide. */
export async function goForward(context: LessonContext, lesson: KeptLesson, shown: ShownSlide): Promise<Decision> {
  const { state, clock } = context
  const { playback } = state.watch
  const slide = lesson.slides[shown.number - 1]
  const [activity] = shown.due
  const turned = (decision: Decision, done: Progress['done'] = shown.done): Decision =>
    decision.ok ? followedBy(decision, slideChanged(lesson, slide, { ...shown, done, turn: shown.turn + 1 })) : decision

  const done = activity ? [...shown.done, { slide: slide.id, activity }] : shown.done

  if (playback && openQuestion(state.watch)) {
    // The teacher may have asked the slide's own question with Ask the room.
    const isSlidesOwn = activity === 'question' && stagedInRoom(state, slide)?.step === playback.playhead.step
    return turned(reveal(context, playback), isSlidesOwn ? done : shown.done)
  }
  if (playback && isRunningUp(playback.playhead, clock.now())) {
    return turned(accept({ type: 'playhead-moved', playhead: { ...playback.playhead, from: undefined } }))
  }
  if (activity === 'question') {
    const staged = stagedInRoom(state, slide)
    // The teacher has gone off to another search or maze, and the class must first see the slide again.
    if (!staged || !playback) return showSlide(context, lesson, slide)
    const asked = await askRoom(context, playback, staged.step)
    return turned(asked.ok ? followedBy(asked, ...takeControls(context)) : accept(), done)
  }
  if (activity === 'exercise' && slide.exercise) {
    const set = setExercise(context, slide.exercise)
    // A room that has no space for the exercise must not hold up the lesson.
    return turned(set.ok ? set : { ok: true, result: { message: set.message } }, done)
  }
  const next = lesson.slides.at(shown.number)
  return next ? showSlide(context, lesson, next, { runsUp: true }) : refuse('nothing-to-do', 'That was the last slide.')
}

/** The clicker's back button. It withdraws an open question, which is then due again, or goes to the slide before. */
export async function goBack(context: LessonContext, lesson: KeptLesson, shown: ShownSlide): Promise<Decision> {
  const slide = lesson.slides[shown.number - 1]
  if (openQuestion(context.state.watch)) {
    const done = shown.done.filter((known) => known.slide !== slide.id || known.activity !== 'question')
    const withdrawn: RoomEvent = { type: 'question-changed', question: null }
    return accept(withdrawn, slideChanged(lesson, slide, { ...shown, done, turn: shown.turn + 1 }))
  }
  if (shown.number === 1) return refuse('nothing-to-do', 'This is the first slide.')
  return showSlide(context, lesson, lesson.slides[shown.number - 2])
}
