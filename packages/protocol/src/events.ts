import { type BuildEvent, buildEvents } from './building/events.ts'
import type { EventRule, EventRules } from './event-rules.ts'
import { type PeopleEvent, peopleEvents } from './people/events.ts'
import { type RaceEvent, raceEvents } from './race/events.ts'
import type { RoomState } from './state.ts'
import { interruptWatch, type WatchEvent, watchEvents } from './watch/events.ts'

export type RoomEvent = PeopleEvent | BuildEvent | RaceEvent | WatchEvent

const RULES: EventRules<RoomEvent> = { ...peopleEvents, ...buildEvents, ...raceEvents, ...watchEvents }

export function isSaved(event: RoomEvent): boolean {
  return RULES[event.type]?.saved === true
}

/** The one way in which a room's state changes, on the server and in every replica. Moves apart. */
export function applyEvent(state: RoomState, event: RoomEvent): void {
  const rule: EventRule<RoomEvent> | undefined = RULES[event.type]
  // A later release may add events, which an older client passes over.
  rule?.apply(state, event)
  interruptWatch(state, event)
}
