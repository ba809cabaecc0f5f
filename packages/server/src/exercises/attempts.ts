import { deal } from '@mazemates/model/exercises/deal'
import { markAnswer, whyNotAnswer } from '@mazemates/model/exercises/marking'
import { refuse } from '@mazemates/protocol/answer'
import type { CommandArgs } from '@mazemates/protocol/commands'
import { type Exercise, nextAttempt, type Work } from '@mazemates/protocol/exercises/state'
import { LIMITS } from '@mazemates/protocol/limits'
import { isOwner } from '@mazemates/protocol/people/seat'
import type { Context, Decision } from '../room/command.ts'
import type { StoredWork } from '../store/stored-exercises.ts'
import { findWork, ownView, withAttempt } from './markbook.ts'

const CLOSED = refuse('not-now', 'The host has closed this exercise.')
const TOO_FAST = refuse('too-fast', 'That is a lot of tries. Look at the last one for a few seconds, and try again.')
const NOT_STARTED = refuse('stale', 'That try has not been started.')

function unchanged(work: StoredWork): Decision<{ work: Work }> {
  return { ok: true, result: { work: ownView(work) } }
}

function changedTo(work: StoredWork): Decision<{ work: Work }> {
  return { ok: true, entries: [{ type: 'work-changed', work }], result: { work: ownView(work) } }
}

/** Dealing takes the server some milliseconds, so a script must not do it without end. */
function isTooSoon({ attempts }: StoredWork, now: number): boolean {
  const latest = attempts.at(-1)
  return (
    latest !== undefined && latest.number >= LIMITS.quickTries && now - latest.at < LIMITS.secondsBetweenTries * 1000
  )
}

/** Deals the sheet for this try. If it is dealt already, the answer is the work as it stands. */
export function startAttempt(context: Context, exercise: Exercise, attempt: number): Decision<{ work: Work }> {
  const { records, seat, clock, newSeed } = context
  const work = findWork(records, exercise.id, seat.id)
  if (work && (work.sheet || attempt < nextAttempt(ownView(work)))) return unchanged(work)
  if (!exercise.isOpen) return CLOSED
  if (work && isTooSoon(work, clock.now())) return TOO_FAST

  const everyones = records.work.filter((each) => each.exercise === exercise.id)
  if (!work && everyones.length >= LIMITS.pupilsPerExercise) {
    return refuse(
      'too-many',
      `An exercise keeps the marks of ${LIMITS.pupilsPerExercise} pupils, and this one is full.`,
    )
  }
  const dealt = everyones.flatMap(({ sheet, attempts }) => [
    ...(sheet ? [sheet] : []),
    ...attempts.map((each) => each.sheet),
  ])
  const blank = {
    exercise: exercise.id,
    seat: seat.id,
    name: seat.name,
    attempts: [],
    ...(isOwner(seat) && { isTrial: true }),
  }
  return changedTo({ ...(work ?? blank), sheet: deal(exercise.task, newSeed(), dealt) })
}

/** Marks this try. If it is handed in already, the first answer stands. */
export function handIn(
  { records, seat, clock }: Context,
  { id, task, isOpen }: Exercise,
  { attempt, cells }: CommandArgs<'hand-in'>,
): Decision<{ work: Work }> {
  const work = findWork(records, id, seat.id)
  const number = nextAttempt(work && ownView(work))
  if (work && attempt < number) return unchanged(work)
  if (!work?.sheet || attempt > number) return NOT_STARTED
  if (!isOpen) return CLOSED

  const { sheet } = work
  const reason = whyNotAnswer(task, sheet, cells)
  if (reason) return refuse('not-ready', reason)
  const mark = markAnswer(task, sheet, cells)
  return changedTo(withAttempt(work, { number, sheet, cells, mark, at: Math.floor(clock.now()) }))
}
