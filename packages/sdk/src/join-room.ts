import { type Refusal, type RefusalCode, refuse } from '@mazemates/protocol/answer'
import { type Clock, systemClock } from '@mazemates/protocol/clock'
import { FEATURES } from '@mazemates/protocol/features'
import { parseLink } from '@mazemates/protocol/links'
import { PROTOCOL_VERSION } from '@mazemates/protocol/messages'
import type { Progress } from '@mazemates/protocol/parts/part'
import type { Animal } from '@mazemates/protocol/people/animals'
import { nanoid } from 'nanoid'
import { Room } from './room.ts'
import { Session } from './session.ts'
import { type Connect, connectBySocketIo } from './transport.ts'

const DEFAULT_TIMEOUT_MS = 10_000

export interface JoinOptions {
  /** For a new seat. Without one, the seat is named after its animal. */
  readonly name?: string
  /** For a new seat: a place in the room's palette. */
  readonly color?: number
  /** For a new seat: its face. Without one, it is dealt an animal that few others have. */
  readonly animal?: Animal
  /** From `room.token`, to get that seat back. */
  readonly token?: string
  /** @internal For a page: one secret for all the links that this browser opens to the room. */
  readonly person?: string
  /** How long to keep trying to reach the server the first time. Each part of a big room starts it again. `Infinity` never gives up. */
  readonly timeoutMs?: number
  /** Hears how far a big message has got, and then null when it is over: while joining, and for the rest of the visit. */
  onProgress?(progress: Progress | null): void
}

/** Why `joinRoom` failed. */
export class JoinError extends Error {
  override readonly name = 'JoinError'
  readonly code: RefusalCode

  constructor({ code, message }: Refusal) {
    super(message)
    this.code = code
  }
}

/** `joinRoom` over any network and clock. */
export function joinOver(connect: Connect, clock: Clock, link: string, options: JoinOptions = {}): Promise<Room> {
  const { name, color, animal, person, onProgress, token = nanoid(), timeoutMs = DEFAULT_TIMEOUT_MS } = options
  return new Promise((resolve, reject) => {
    const parsed = parseLink(link)
    if (!parsed) throw new JoinError(refuse('bad-link', 'That is not a link to a room.'))
    const handshake = {
      protocol: PROTOCOL_VERSION,
      room: parsed.id,
      key: parsed.key,
      token,
      person,
      client: nanoid(),
      name,
      color,
      animal,
      features: FEATURES,
    }
    const session = new Session(parsed, handshake, clock, connect)
    const giveUp = (): void => session.close(refuse('unreachable', `The server at ${parsed.base} does not answer.`))
    const startTimeout = (): (() => void) | null => (Number.isFinite(timeoutMs) ? clock.after(timeoutMs, giveUp) : null)
    let cancelTimeout = startTimeout()
    const stopExtending = session.emitter.on('progress', (progress) => {
      if (!progress) return
      cancelTimeout?.()
      cancelTimeout = startTimeout()
    })
    if (onProgress) session.emitter.on('progress', onProgress)
    session.emitter.on('closed', (reason) => reject(new JoinError(reason)))
    const stop = session.emitter.on('change', () => {
      stop()
      stopExtending()
      cancelTimeout?.()
      if (session.status === 'connected') resolve(new Room(session))
    })
  })
}

/** Resolves once the room's snapshot is in. From then on the room reconnects by itself until it is closed. */
export function joinRoom(link: string, options: JoinOptions = {}): Promise<Room> {
  return joinOver(connectBySocketIo, systemClock, link, options)
}
