import { type BuildEvent, buildEvents } from './building/events.ts'
import { type ExerciseEvent, exerciseEvents } from './exercises/events.ts'
import { type LessonEvent, lessonEvents } from './lessons/events.ts'
import { forgetInMatch, type MatchEvent, matchEvents } from './match/events.ts'
import { type Unpack, unpackPuzzle } from './packed-puzzle.ts'
import { type PeopleEvent, peopleEvents } from './people/events.ts'
import { type RaceEvent, raceEvents } from './race/events.ts'
import { type EventRule, type EventRules, nameOf, ORIGIN_VERBS, type RoomState } from './state.ts'
import { type WatchEvent, watchEvents } from './watch/events.ts'
import { followSeats } from './watch/submission-events.ts'

export type RoomEvent = PeopleEvent | BuildEvent | RaceEvent | MatchEvent | WatchEvent | LessonEvent | ExerciseEvent

const RULES: EventRules<RoomEvent> = {
  ...peopleEvents,
  ...buildEvents,
  ...raceEvents,
  ...matchEvents,
  ...watchEvents,
  ...lessonEvents,
  ...exerciseEvents,
}

/** A playback ends when its maze changes or a race or a match starts. */
function whyPlaybackEnds(state: RoomState, event: RoomEvent): string | null {
  if (event.type === 'edited') return `${nameOf(state, event.by)} changed the maze`
  if (event.type === 'maze-replaced') return `${nameOf(state, event.by)} ${ORIGIN_VERBS[event.origin]}`
  if (event.type === 'match-started') return 'A match started'
  return event.type === 'race-started' ? 'A race started' : null
}

/**
 * The reducer. Apart from moves, a room's state changes only here, on the server and in every replica.
 * `unpack` lets the server hand over an event's maze that it has unpacked beforehand.
 */
export function applyEvent(state: RoomState, event: RoomEvent, unpack: Unpack = unpackPuzzle): void {
  const rule = RULES[event.type] as EventRule<RoomEvent> | undefined
  // A later release may add events, which an older client passes over.
  rule?.(state, event, unpack)
  if (event.type === 'seat-removed') forgetInMatch(state, event.seat)
  if (event.type === 'seat-added' || event.type === 'seat-changed' || event.type === 'seat-removed')
    followSeats(state, event)
  const cause = state.watch.playback && whyPlaybackEnds(state, event)
  if (cause) state.watch = { ...state.watch, playback: null, ending: `${cause}, so the playback ended.` }
}
