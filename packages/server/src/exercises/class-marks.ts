import { SLIP_NAMES, SLIPS } from '@mazemates/model/exercises/slips'
import { titleOf } from '@mazemates/model/exercises/task'
import type { ClassMarks, CommonSlip, Exercise, Standing } from '@mazemates/protocol/exercises/state'
import { isOwner, REMOVED_NAME } from '@mazemates/protocol/people/seat'
import { toCsv } from '../csv.ts'
import { isAllowed } from '../people/names.ts'
import type { StoredWork } from '../store/stored-exercises.ts'
import { scoresOf } from './markbook.ts'
import type { ExerciseContext } from './progress.ts'

/** The work of each who has begun, and a blank for each player who has not, by name. */
function classOf({ state, records }: ExerciseContext, exercise: number): StoredWork[] {
  const begun = records.work.filter((work) => work.exercise === exercise && !work.isTrial)
  const seated = new Set(begun.filter(({ isGone }) => !isGone).map(({ seat }) => seat))
  const blanks = state.seats
    .filter((seat) => seat.role !== 'spectator' && !seat.bot && !isOwner(seat) && !seated.has(seat.id))
    .map(({ id, name }) => ({ exercise, seat: id, name, sheet: null, attempts: [] }))
  // Nobody can rename a seat that the room has forgotten, so its name must pass the word filter.
  const named = begun.map((work) =>
    work.isGone && !isAllowed(work.name, 'filtered') ? { ...work, name: REMOVED_NAME } : work,
  )
  return [...named, ...blanks].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }) || a.seat - b.seat)
}

/** A pupil counts once for each slip in the tries that are kept. */
function commonestSlip(pupils: readonly StoredWork[]): CommonSlip | null {
  const slips = SLIP_NAMES.flatMap((slip) => {
    const made = pupils.flatMap(({ attempts }) => attempts.find(({ mark }) => mark.wrong?.slip === slip) ?? [])
    const [earliest] = made.sort((a, b) => a.at - b.at)
    return earliest ? [{ slip, pupils: made.length, sheet: earliest.sheet, cells: earliest.cells }] : []
  })
  return slips.sort((a, b) => b.pupils - a.pupils)[0] ?? null
}

export function classMarks(context: ExerciseContext, exercise: number): ClassMarks {
  const pupils = classOf(context, exercise)
  const standings = pupils.map((work): Standing => {
    const latest = work.attempts.at(-1)
    return {
      seat: work.seat,
      name: work.name,
      isGone: work.isGone ?? false,
      step: work.sheet && (context.progress.get(work.sheet) ?? 0),
      tries: latest?.number ?? 0,
      latest: latest?.mark ?? null,
      scores: scoresOf(work),
    }
  })
  return { standings, commonest: commonestSlip(pupils) }
}

const HEADER = 'exercise title seat name status tries first best first_wrong_step first_slip first_at last_at'.split(
  ' ',
)

function statusOf({ sheet, attempts }: StoredWork): string {
  if (attempts.length === 0) return sheet ? 'started' : 'not started'
  return attempts.some(({ mark }) => !mark.wrong) ? 'right' : 'wrong'
}

export function marksCsv(context: ExerciseContext, exercises: readonly Exercise[]): string {
  const rows = exercises.flatMap(({ id, task }) =>
    classOf(context, id).map((work) => {
      const [first, last] = [work.attempts.at(0), work.attempts.at(-1)]
      const scores = scoresOf(work)
      const wrong = first?.mark.wrong
      const marks = [last?.number ?? 0, scores?.first, scores?.best, wrong?.step, wrong && SLIPS[wrong.slip].label]
      const times = [first, last].map((attempt) => attempt && new Date(attempt.at).toISOString())
      return [id, titleOf(task), work.seat, work.name, statusOf(work), ...marks, ...times]
    }),
  )
  return toCsv(HEADER, rows)
}
