import type { Maze } from '@mazemates/model/maze'
import { nameCell, type Position } from '@mazemates/model/position'
import { counted } from '@mazemates/model/words'
import { changedCells } from '@mazemates/protocol/building/edit'
import { planStroke, type Stroke, type StrokePlan } from '@mazemates/protocol/building/stroke'
import { LIMITS } from '@mazemates/protocol/limits'
import type { AreaEdit } from '@mazemates/sdk/building/drawing'
import type { UnsentWork } from '@mazemates/sdk/building/unsent-work'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import type { Board } from '../../board/board.ts'
import { message, say, sayUntilReconnected } from '../../room/message.ts'
import type { Draft } from './draft.ts'
import { cellsToBlame, describeRefused } from './refusals.ts'
import { startDraft } from './tools.ts'

const MOST_FLASHES = 12
/** An undo that is unanswered for this long means that the connection has stalled. */
const STALLED_MS = 1000
const DONE = { undo: 'Undone', redo: 'Redone' }

type Way = keyof typeof DONE

/** What is drawn so far, and not yet sent. */
export type UnsentEdit = AreaEdit | (Stroke & { readonly plan: StrokePlan })

/** Turns the cells that a pointer or the keyboard passes over into one edit, which everyone sees as it grows. */
export class Editor {
  readonly unsent = signal<UnsentEdit | null>(null)
  readonly hover = signal<Position | null>(null)
  /** The cell under the keyboard's cursor. Null unless the board has the focus. */
  readonly cursor = signal<Position | null>(null)
  /** Whether the server has anything for this seat to undo, and to redo. */
  readonly undoState = signal({ undo: false, redo: false })
  board: Board | null = null

  private draft: Draft | null = null
  private mazeId = 0
  private removePrediction: (() => void) | null = null
  /** When each unanswered undo or redo was sent, oldest first. */
  private readonly askedAt: number[] = []

  constructor(
    private readonly room: Room,
    private readonly work: UnsentWork,
  ) {}

  /** Rectangles that await an answer. They cannot be predicted, since only the server knows how it will carve. */
  get pendingAreas(): AreaEdit[] {
    return this.work.drawings.filter((drawing) => 'area' in drawing)
  }

  get maze(): Maze {
    return this.room.state.built.puzzle.maze
  }

  start(cell: Position, straight: boolean = false): void {
    this.cancel()
    const refusal = this.room.whyNot('edit')
    if (refusal) say(refusal.message, 'error')
    else this.draft = startDraft(this.maze, cell, straight)
    this.mazeId = this.room.state.built.id
    this.moveTo(cell)
  }

  moveTo(cell: Position): void {
    const drawn = this.draft?.(cell)
    if (!drawn) return
    if ('area' in drawn) {
      this.unsent.value = drawn
      this.room.point({ area: drawn.area, stroke: null })
      return
    }
    this.removePrediction?.()
    const plan = planStroke(this.room.state.built.puzzle, drawn)
    this.removePrediction = this.room.sketch({ ...drawn, mazeId: this.mazeId })
    this.unsent.value = { ...drawn, plan }
    const cells = changedCells(plan.edit)
    this.room.point({ stroke: cells.length > 0 ? { ...drawn, cells } : null, area: null })
  }

  async finish(): Promise<void> {
    const unsent = this.endDraft()
    if (!unsent) return
    // Clear an earlier refusal, which would seem to be about this edit.
    if (message.peek().tone !== 'info') say('')
    await ('area' in unsent ? this.sendArea(unsent) : this.sendStroke(unsent))
    // The preview is cleared only now, or the stroke would vanish from other screens until it is saved.
    if (!this.draft) this.room.point({ stroke: null, area: null })
  }

  cancel(): void {
    if (this.endDraft()) this.room.point({ stroke: null, area: null })
  }

  /** Drops a draft that the server would refuse, and says why. Call it when the room changes. */
  cancelIfRefused(): void {
    if (!this.draft) return
    const replaced = this.mazeId !== this.room.state.built.id
    const reason = replaced
      ? 'The maze was replaced while you drew, so your stroke was dropped.'
      : this.room.whyNot('edit')?.message
    if (!reason) return
    this.cancel()
    say(reason, 'error')
  }

  /** In the middle of a stroke, either one only cancels that stroke. */
  async undoOrRedo(way: Way): Promise<void> {
    const refusal = this.room.whyNot('edit')
    if (this.draft) {
      this.cancel()
      say('The stroke was cancelled.')
    } else if (refusal) say(refusal.message, 'error')
    else if (this.work[way]()) say(`${DONE[way]}.`)
    // Sent now, it would show nothing until the connection is back, and each further press would take more away.
    else if (!this.isInTouch)
      sayUntilReconnected(this.room, `Nothing more can be ${DONE[way].toLowerCase()} until the connection is back.`)
    else await this.askServer(way)
  }

  async refreshUndoState(): Promise<void> {
    if (this.room.status !== 'connected') {
      this.undoState.value = { undo: false, redo: false }
      return
    }
    const answer = await this.room.send('get-undo', {})
    if (answer.ok) this.undoState.value = answer
  }

  private get isInTouch(): boolean {
    const now = performance.now()
    return this.room.status === 'connected' && now - (this.askedAt[0] ?? now) < STALLED_MS
  }

  private async askServer(way: Way): Promise<void> {
    this.work.forgetRedo()
    this.askedAt.push(performance.now())
    const answer = await this.room[way]()
    this.askedAt.shift()
    if (!answer.ok) say(answer.message, 'error')
    else if (answer.kept === 0) say(`${DONE[way]}.`)
    else {
      say(`${DONE[way]}, but ${counted(answer.kept, 'cell')} had to stay, to spare later work or the rules.`, 'warning')
    }
    // An undo that changes no cell still uses up a step, and sends no event.
    await this.refreshUndoState()
  }

  private endDraft(): UnsentEdit | null {
    const unsent = this.unsent.peek()
    this.removePrediction?.()
    this.removePrediction = null
    this.draft = null
    this.unsent.value = null
    return unsent
  }

  private async sendStroke({ plan, ...stroke }: Stroke & { plan: StrokePlan }): Promise<void> {
    const { tool, cells } = stroke
    const answering = this.work.draw(stroke)
    // Terrain passes over walls without a word, so that a maze can be painted with broad strokes.
    const isFault = (refused: readonly Position[]): boolean => tool !== 'terrain' || refused.length === cells.length
    // The page knows the rules too, so it shows a refusal without waiting for the server.
    if (plan.reason && isFault(plan.refused)) this.showRefused(tool, plan.refused, plan.reason.message)
    else if (plan.edit.start) say(`Explorers now start at ${nameCell(plan.edit.start)}.`)
    else if (plan.edit.goal) say(`The goal is now at ${nameCell(plan.edit.goal)}.`)
    if (cells.length === LIMITS.strokeCells) {
      say(`The stroke stopped at its limit of ${counted(LIMITS.strokeCells, 'cell')}.`, 'warning')
    }
    const answer = await answering
    if (!answer) return
    if (!answer.ok) {
      if (answer.code !== plan.reason?.code) say(answer.message, 'error')
    } else if (answer.refused.length !== plan.refused.length) {
      if (answer.message && isFault(answer.refused)) this.showRefused(tool, answer.refused, answer.message)
      else say('')
    }
  }

  private async sendArea(edit: AreaEdit): Promise<void> {
    const answer = await this.work.draw(edit)
    if (!answer) return
    if (!answer.ok) {
      this.board?.flash(edit.area)
      say(answer.message, 'error')
    } else if (answer.message) this.showRefused(edit.tool, answer.refused, answer.message)
  }

  private showRefused(tool: string, refused: readonly Position[], reason: string): void {
    for (const cell of refused.slice(-MOST_FLASHES)) this.board?.flash(cellsToBlame(this.maze, tool, cell))
    say(describeRefused(tool, refused.length, reason), 'error')
  }
}
