export interface Tables {
  rooms: {
    id: string
    /** Raised by each server that loads the room. Only the server that raised it last may write to the room. */
    epoch: number
    code: string
    host_key: string
    play_key: string
    watch_key: string
    /** The uptime at which the room was last open. */
    used_hour: number
    /** The date of that, in days since 1970. */
    used_day: number | null
    /** Where the log ends, so that the loss of its last rows is noticed. */
    last_seq: number
    /** What its log and versions weigh. */
    bytes: number
  }
  /** A room's log. The first row is a checkpoint, and each later one a change. */
  changes: { room_id: string; seq: number; data: Uint8Array }
  versions: {
    room_id: string
    id: string
    kind: 'named' | 'drawn' | 'generated' | 'unsent'
    label: string
    saved_at: number
    summary: Uint8Array
    maze: Uint8Array
  }
  /** One row: the hours for which any server has run on this database, and the date that one last saw. */
  uptime: { hours: number; today: number | null }
}
