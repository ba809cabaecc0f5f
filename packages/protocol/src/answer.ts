export type RefusalCode =
  | 'malformed'
  | 'too-big'
  | 'too-fast'
  | 'too-many'
  | 'forbidden'
  | 'racing'
  | 'not-now'
  | 'not-found'
  | 'not-ready'
  | 'stale'
  | 'outside'
  | 'square'
  | 'wall'
  | 'occupied'
  | 'bad-size'
  | 'no-start'
  | 'no-goal'
  | 'no-trail'
  | 'too-close'
  | 'cuts-off'
  | 'nothing-to-do'
  | 'busy'
  | 'not-saved'
  | 'lost'
  | 'failed'
  // These codes end a visit to a room, or keep it from starting.
  | 'no-room'
  | 'bad-link'
  | 'locked'
  | 'full'
  | 'removed'
  | 'deleted'
  | 'upgraded'
  | 'unreachable'
  | 'closed'

export interface Refusal {
  readonly ok: false
  readonly code: RefusalCode
  /** One sentence, fit to show to a player. */
  readonly message: string
}

export type Answer<Result extends object = object> = ({ readonly ok: true } & Result) | Refusal

export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message }
}
