// Socket.IO's heartbeat waits behind whatever was sent before it, so on a slow link one big message ends the connection.
// Instead, the arguments of a big message go ahead of it in parts, a few at a time, and it follows without them.

/** The size of every part but a message's last. */
export const PART_BYTES = 8192
/** A message up to this size goes whole, since this much would be sent at once anyway. */
export const SMALL_BYTES = 2 * PART_BYTES

export interface Part {
  /** The bytes in all the parts of this message. */
  readonly total: number
  readonly bytes: Uint8Array
}

/** How far a big message has got. */
export interface Progress {
  readonly direction: 'download' | 'upload'
  readonly bytes: number
  readonly total: number
}

/** These overtake a big message. They depend on nothing before them, and are useless if late. */
export const URGENT: ReadonlySet<string> = new Set(['time', 'point'])
