import { type Chase, roleOf, runnersOf } from '@mazemates/model/rounds/minotaur/catches'

/** The figures that the page quotes. The test beside this file holds them to the round's own ranking. */
export const QUOTED = { aCatch: 5, catches: 3, lastRunner: 15 } as const
/** Everyone dozes until their first step, so nobody is told off for it at once. */
const FIRST_STEP_MS = 2000

export const SCORING = `1 for each second survived, +${QUOTED.aCatch} for each of the first ${QUOTED.catches} catches, and +${QUOTED.lastRunner} for the last runner. Dozing scores nothing.`

type ChaseNow = Chase & { readonly time: number }

export function isSeenToDoze({ progress, time }: ChaseNow, seat: number): boolean {
  return time >= FIRST_STEP_MS && progress[seat]?.dozedAt !== undefined
}

export function stillRunning(round: Chase): string {
  return `${runnersOf(round).length}\u00a0still\u00a0running.`
}

/** Each fits one line of a phone, since a second would move the maze. `viewer` is null for a watcher. */
export function headlineOf(round: ChaseNow, viewer: number | null): string {
  if (round.time < 0) return `Don't get caught. Last one left gets +${QUOTED.lastRunner}.`
  if (viewer === null) return `Don't get caught. ${stillRunning(round)}`
  const role = roleOf(round, viewer, round.time)
  if (role === 'stunned') return 'Caught! In a moment you hunt too.'
  if (isSeenToDoze(round, viewer)) return 'You are dozing. Move to score!'
  if (role === 'hunter') return huntersTask(QUOTED.catches - (round.progress[viewer]?.catches ?? 0))
  if (runnersOf(round).length === 1) return `Last one left: +${QUOTED.lastRunner}! Keep running.`
  return `Don't get caught. ${stillRunning(round)}`
}

function huntersTask(catchesLeft: number): string {
  if (catchesLeft <= 0) return `Hunt on! Only ${QUOTED.catches} catches score.`
  const next = catchesLeft === 1 ? 'catch scores' : `${catchesLeft} catches score`
  return `Hunt! Your next ${next} +${QUOTED.aCatch}.`
}
