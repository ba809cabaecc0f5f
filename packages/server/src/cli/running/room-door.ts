import { homedir, hostname } from 'node:os'
import type { ProgramRun } from '@mazemates/model/playback/record-program'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { SearchName } from '@mazemates/model/search/searches'
import { type Answer, type Refusal, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import { parseLink, type RoomLink } from '@mazemates/protocol/links'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { type Sender, SUBMISSION_TYPE, type Submitted } from '@mazemates/protocol/watch/submitting'
import { decode, encode } from '@msgpack/msgpack'
import { hashOf } from '../../secrets.ts'
import { harmless } from '../terminal.ts'

const TIMEOUT_MS = 60_000
const NO_LINK = 'That is not a link to a room. Copy the play link from Invite, and put it in quotes.'
const TOO_BIG = refuse('too-big', 'This run and its maze are more than the 1 MB that a room takes.')

/** A room as the command line reaches it: by two requests, with no seat. */
export class RoomDoor {
  private readonly sender: Sender

  private constructor(
    private readonly link: RoomLink,
    name: string | undefined,
  ) {
    // Worked out afresh each time, so that nothing is left on the computer. Each room is told a different one.
    const computer = hashOf([link.id, hostname(), homedir()].join('\n'))
    this.sender = { key: link.key, computer, name }
  }

  /** Asks for the room's maze, which also finds out before a program starts whether the room would take its run. */
  static async open(address: string, name?: string): Promise<Answer<{ door: RoomDoor; puzzle: Puzzle | Refusal }>> {
    const link = parseLink(address)
    if (!link) return refuse('bad-link', NO_LINK)
    const door = new RoomDoor(link, name)
    const answer = await door.post<{ maze: PackedPuzzle }>('room-maze', {})
    if (answer.ok) return { ok: true, door, puzzle: unpackPuzzle(answer.maze) }
    return answer.code === 'too-big' ? { ok: true, door, puzzle: answer } : answer
  }

  send(puzzle: Puzzle, run: ProgramRun, as?: SearchName): Promise<Answer<Submitted>> {
    return this.post('submissions', { maze: packPuzzle(puzzle), ...run, as })
  }

  private async post<Result extends object>(route: string, fields: object): Promise<Answer<Result>> {
    const { base, id } = this.link
    const body = encode({ ...this.sender, ...fields }, { ignoreUndefined: true })
    if (body.length > LIMITS.messageBytes) return TOO_BIG
    const request = { method: 'POST', headers: { 'content-type': SUBMISSION_TYPE }, body }
    const response = await fetch(`${base}api/${route}?room=${id}`, {
      ...request,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => null)
    if (!response) return refuse('unreachable', `The server at ${base} does not answer.`)
    const stranger = refuse(
      'unreachable',
      `What answers at ${base} is not Mazemates. Its status was ${response.status}.`,
    )
    try {
      if (response.ok) return decode(await response.arrayBuffer()) as Answer<Result>
      const { ok, code, message } = (await response.json()) as Refusal
      if (ok !== false) return stranger
      if (code === 'not-found') return refuse(code, `The server at ${base} is too old to take runs.`)
      return refuse(code, harmless(message))
    } catch {
      return stranger
    }
  }
}
