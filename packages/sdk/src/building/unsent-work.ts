import type { Puzzle } from '@mazemates/model/puzzle'
import { type Refusal, type RefusalCode, refuse } from '@mazemates/protocol/answer'
import { type Edit, isEmptyEdit } from '@mazemates/protocol/building/edit'
import type { Clock } from '@mazemates/protocol/clock'
import type { CommandAnswer, CommandInput } from '@mazemates/protocol/commands'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { MazeOrigin } from '@mazemates/protocol/state'
import { createNanoEvents } from 'nanoevents'
import type { Ticket } from '../outbox.ts'
import type { Room } from '../room.ts'
import { type Drawing, editOf, looksAlike, withEdits } from './drawing.ts'

/** These refusals are about the work itself, so there is nothing to send again or to keep. */
const AGAINST_THE_RULES: readonly RefusalCode[] = ['malformed', 'too-big', 'outside', 'square', 'wall', 'occupied']
/** The ways in which an earlier maze returns, under a new id. */
const RETURNS: readonly MazeOrigin[] = ['undo', 'redo', 'restore']
const FIRST_PAUSE_MS = 1000
const LONGEST_PAUSE_MS = 15_000

const REPLACED = refuse('stale', 'The maze was replaced before your drawing reached the room.')
const DRAWN_ON_SINCE = refuse('lost', 'The maze changed while your page was closed.')
const IMPORT_CUT_OFF = refuse('lost', 'The page closed before your import was saved.')

interface Piece {
  readonly drawing: Drawing
  /** What it changed on this screen. */
  readonly edit: Edit
  /** How many edits the maze had had when this was drawn. */
  readonly version: number
}

interface LivePiece extends Piece {
  /** Null while it is held here, and not in the outbox. */
  ticket: Ticket | null
  /** Takes it off this screen. */
  erase(): void
}

/** The unconfirmed work on one maze, or one import. */
interface Batch {
  /** Null for an import. */
  mazeId: number | null
  /** The maze as this person last saw it. */
  puzzle: Puzzle
  pieces: LivePiece[]
  /** Why it cannot be applied. Once this is set, the batch goes to History. */
  obstacle: Refusal | null
  /** For its `import` or its `keep-unsent`. */
  ticket: Ticket | null
}

/** A batch as plain data, for a later visit to take up. */
export interface SavedBatch {
  readonly mazeId: number | null
  readonly maze: PackedPuzzle
  readonly pieces: readonly (Piece & { readonly mayHaveArrived: boolean })[]
  readonly obstacle: Refusal | null
}

interface UnsentEvents {
  /** Work was added, answered or taken back. */
  change(): void
  /** The room cannot take the work now. It is sent again when that may have changed. */
  waiting(reason: Refusal): void
  /** Work that had to wait is now on the maze. */
  drawn(): void
  /** The work could not be applied. `version` holds it in History, and is null if it changed no cell. */
  kept(reason: Refusal, version: string | null): void
}

/**
 * Sees a person's strokes, rectangles and imports through to the end: each is applied, or kept in History.
 * The page draws through this. A program's `room.edit` does not, and is simply answered.
 */
export class UnsentWork {
  readonly emitter = createNanoEvents<UnsentEvents>()
  private batches: Batch[] = []
  /** What `undo` took back, oldest first. */
  private undone: { mazeId: number; drawing: Drawing }[] = []
  /** The reason that was last announced for waiting. */
  private waitsFor: RefusalCode | null = null
  private isLate = false
  private isPaused = false
  private pauseMs = FIRST_PAUSE_MS

  constructor(
    private readonly room: Room,
    private readonly clock: Clock,
  ) {
    room.on('change', () => this.advance())
  }

  get isEmpty(): boolean {
    return this.batches.length === 0
  }

  /** The unconfirmed drawings on the present maze, oldest first. */
  get drawings(): Drawing[] {
    return this.current?.pieces.map(({ drawing }) => drawing) ?? []
  }

  get canUndo(): boolean {
    const last = this.current?.pieces.at(-1)
    return last !== undefined && !last.ticket?.mayHaveArrived()
  }

  get canRedo(): boolean {
    return this.undone.at(-1)?.mazeId === this.room.state.built.id
  }

  /** Resolves with the server's verdict on the drawing, or with null if it has to wait, is kept or is taken back. */
  draw(drawing: Drawing): Promise<CommandAnswer<'edit'> | null> {
    this.forgetRedo()
    return this.add(drawing)
  }

  /** An import that is refused goes to History: it is never tried again, since it would replace a maze unasked. */
  import(input: CommandInput<'import'>): Promise<CommandAnswer<'import'>> {
    const batch = this.open(null, unpackPuzzle(input.maze))
    return new Promise((resolve) => {
      batch.ticket = this.room.track(async () => {
        const answer = await this.room.send('import', input)
        resolve(answer)
        if (this.room.status === 'closed') return
        batch.ticket = null
        if (answer.ok || AGAINST_THE_RULES.includes(answer.code)) this.close(batch)
        else batch.obstacle = answer
        this.changed()
      })
      this.changed()
    })
  }

  /** Takes back the latest drawing, if it cannot have reached the server. Returns whether it did. */
  undo(): boolean {
    const batch = this.current
    if (!batch || !this.canUndo) return false
    const piece = batch.pieces[batch.pieces.length - 1]
    this.undone.push({ mazeId: this.room.state.built.id, drawing: piece.drawing })
    this.remove(batch, piece)
    this.changed()
    return true
  }

  /** Draws again what `undo` took back. Returns whether there was anything. */
  redo(): boolean {
    const step = this.canRedo && this.undone.pop()
    if (step) void this.add(step.drawing)
    return Boolean(step)
  }

  forgetRedo(): void {
    this.undone = []
  }

  /** All the work as plain data. Call `release` if another visit takes that up, so that it is not done twice. */
  save(): { saved: SavedBatch[]; release(): void } {
    const batches = this.batches.map((batch) => ({ batch, pieces: [...batch.pieces] }))
    const saved = this.batches.map(({ mazeId, puzzle, pieces, obstacle }) => ({
      mazeId,
      obstacle,
      maze: packPuzzle(withEdits(puzzle, pieces)),
      pieces: pieces.map(({ drawing, edit, version, ticket }) => {
        return { drawing, edit, version, mayHaveArrived: ticket?.mayHaveArrived() ?? false }
      }),
    }))
    const release = (): void => {
      for (const { batch, pieces } of batches) {
        for (const piece of pieces) this.remove(batch, piece)
        if (batch.pieces.length === 0) this.close(batch)
      }
      this.changed()
    }
    return { saved, release }
  }

  /** Takes up what an earlier visit saved. */
  resume(saved: readonly SavedBatch[]): void {
    const { built } = this.room.state
    for (const { mazeId, maze, pieces, obstacle } of saved) {
      // A piece that went out unanswered may have been applied, and then drawn over. It must not be drawn again.
      const doubtful = pieces.filter(
        ({ mayHaveArrived, version }) => mayHaveArrived && mazeId === built.id && version !== built.version,
      )
      const hasArrived = doubtful.length === 0 || looksAlike(withEdits(built.puzzle, doubtful), built.puzzle)
      const left = hasArrived ? pieces.filter((piece) => !doubtful.includes(piece)) : pieces
      if (mazeId !== null && left.length === 0) continue
      const batch = this.open(mazeId, unpackPuzzle(maze))
      batch.obstacle = obstacle ?? (mazeId === null ? IMPORT_CUT_OFF : hasArrived ? null : DRAWN_ON_SINCE)
      batch.pieces = left.map((piece) => this.show(batch, piece))
      this.isLate = true
    }
    this.changed()
  }

  /** The batch that new drawings join. */
  private get current(): Batch | undefined {
    return this.batches.findLast(({ mazeId, obstacle }) => mazeId === this.room.state.built.id && !obstacle)
  }

  private open(mazeId: number | null, puzzle: Puzzle): Batch {
    const batch = { mazeId, puzzle, pieces: [], obstacle: null, ticket: null }
    this.batches.push(batch)
    return batch
  }

  private close(batch: Batch): void {
    this.batches = this.batches.filter((other) => other !== batch)
    for (const piece of batch.pieces) piece.erase()
    batch.ticket?.withdraw()
  }

  private async add(drawing: Drawing): Promise<CommandAnswer<'edit'> | null> {
    const { id, version, puzzle } = this.room.state.built
    const batch = this.current ?? this.open(id, puzzle)
    const mustQueue = batch.pieces.some(({ ticket }) => !ticket)
    const piece = this.show(batch, { drawing, version, edit: editOf(puzzle, drawing) })
    batch.puzzle = puzzle
    batch.pieces.push(piece)
    const verdict = mustQueue ? null : this.send(batch, piece)
    this.changed()
    return verdict
  }

  private show({ mazeId, obstacle }: Batch, { drawing, edit, version }: Piece): LivePiece {
    const isShown = mazeId !== null && !obstacle && !('area' in drawing)
    const erase = isShown ? this.room.sketch({ ...drawing, mazeId }) : (): void => {}
    return { drawing, edit, version, erase, ticket: null }
  }

  private remove(batch: Batch, piece: LivePiece): void {
    batch.pieces = batch.pieces.filter((other) => other !== piece)
    if (batch.pieces.length === 0) this.close(batch)
    piece.erase()
    takeBack(piece)
  }

  private send(batch: Batch, piece: LivePiece): Promise<CommandAnswer<'edit'> | null> {
    const { drawing } = piece
    const mazeId = batch.mazeId as number
    return new Promise((resolve) => {
      const ticket = this.room.track(async () => {
        const answer = await ('area' in drawing
          ? this.room.send('edit-area', { ...drawing, mazeId })
          : this.room.send('edit', { ...drawing, cells: [...drawing.cells], mazeId }))
        // If the room has closed, the ticket stays, to tell the next visit whether this may have arrived.
        const isAnswered = piece.ticket === ticket && this.room.status !== 'closed'
        resolve(isAnswered ? this.answered(batch, piece, answer) : null)
      })
      piece.ticket = ticket
    })
  }

  private answered(batch: Batch, piece: LivePiece, answer: CommandAnswer<'edit'>): CommandAnswer<'edit'> | null {
    const isFinal = answer.ok || AGAINST_THE_RULES.includes(answer.code)
    piece.ticket = null
    if (isFinal) {
      this.remove(batch, piece)
      if (this.isEmpty && this.isLate && answer.ok) this.emitter.emit('drawn')
    } else {
      // The later ones wait too, so that all are drawn in their order.
      for (const later of batch.pieces) if (!later.ticket?.mayHaveArrived()) takeBack(later)
      if (answer.code === 'failed') batch.obstacle = answer
      else if (batch === this.current && !this.room.whyNot('edit')) this.pause(answer)
    }
    this.changed()
    return isFinal ? answer : null
  }

  private changed(): void {
    if (this.isEmpty) {
      this.waitsFor = null
      this.isLate = false
      this.pauseMs = FIRST_PAUSE_MS
    }
    this.emitter.emit('change')
    this.advance()
  }

  /** Decides on each batch that has nothing in the outbox. Sending announces a change, so it waits for a microtask. */
  private advance(): void {
    if (this.isEmpty) return
    queueMicrotask(() => {
      if (this.isPaused || this.room.status !== 'connected') return
      for (const batch of this.batches) {
        if (!batch.ticket && batch.pieces.every(({ ticket }) => !ticket)) this.decide(batch)
      }
    })
  }

  private decide(batch: Batch): void {
    const refusal = this.room.whyNot('edit')
    if (!batch.obstacle && !this.fitsMaze(batch)) batch.obstacle = REPLACED
    // Only a race is waited for. Strokes that landed as a question ended would end the class's playback.
    if (refusal?.code !== 'racing') batch.obstacle ??= refusal
    if (batch.obstacle) this.keep(batch, batch.obstacle)
    else if (refusal) this.wait(refusal)
    else for (const piece of batch.pieces) void this.send(batch, piece)
  }

  /** Whether the batch belongs on the present maze. It moves to its own maze if that was replaced and has come back. */
  private fitsMaze(batch: Batch): boolean {
    const { id, origin, puzzle } = this.room.state.built
    if (batch.mazeId === id) return true
    const { pieces, puzzle: seen } = batch
    const isSameSize = seen.getWidth() === puzzle.getWidth() && seen.getHeight() === puzzle.getHeight()
    if (!isSameSize || !RETURNS.includes(origin)) return false
    if (!looksAlike(withEdits(puzzle, pieces), withEdits(seen, pieces))) return false
    batch.mazeId = id
    for (const piece of pieces) {
      piece.erase()
      piece.erase = this.show(batch, piece).erase
    }
    return true
  }

  private keep(batch: Batch, reason: Refusal): void {
    const refusal = this.room.whyNot('play')
    if (refusal) {
      this.wait(refusal)
      return
    }
    const finish = (version: string | null): void => {
      this.close(batch)
      this.emitter.emit('kept', reason, version)
      this.changed()
    }
    if (batch.mazeId !== null && batch.pieces.every(({ edit }) => isEmptyEdit(edit))) {
      finish(null)
      return
    }
    const maze = packPuzzle(withEdits(batch.puzzle, batch.pieces))
    batch.ticket = this.room.track(async () => {
      const answer = await this.room.send('keep-unsent', { maze })
      batch.ticket = null
      if (answer.ok) finish(answer.version)
      else if (answer.code !== 'closed') this.pause(answer)
    })
  }

  private wait(reason: Refusal): void {
    if (this.waitsFor === reason.code) return
    this.waitsFor = reason.code
    this.isLate = true
    this.emitter.emit('waiting', reason)
  }

  /** For trouble whose end no message will mark, such as a store that cannot save. */
  private pause(reason: Refusal): void {
    if (this.isPaused || this.room.status === 'closed') return
    this.wait(reason)
    this.isPaused = true
    this.clock.after(this.pauseMs, () => {
      this.isPaused = false
      this.advance()
    })
    this.pauseMs = Math.min(2 * this.pauseMs, LONGEST_PAUSE_MS)
  }
}

/** Takes a piece out of the outbox. */
function takeBack(piece: LivePiece): void {
  const { ticket } = piece
  piece.ticket = null
  ticket?.withdraw()
}
