import type { RoomState } from './state.ts'

export interface EventRule<Event> {
  /** Whether it is committed before anyone hears of it, and applied again when the room is loaded. */
  readonly saved: boolean
  apply(state: RoomState, event: Event): void
}

export type EventRules<Event extends { type: string }> = {
  readonly [Type in Event['type']]: EventRule<Extract<Event, { type: Type }>>
}
