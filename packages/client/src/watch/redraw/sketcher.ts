import { Position } from '@mazemates/model/position'
import { FLOOR_COST } from '@mazemates/model/terrain'
import type { Brush, Stroke } from '@mazemates/protocol/building/stroke'
import type { Redrawn } from '@mazemates/protocol/watch/redraw'
import type { Room } from '@mazemates/sdk/room'
import { createNanoEvents } from 'nanoevents'
import { brushDraft } from '../../building/drawing/draft.ts'
import { nearestInside } from '../../building/drawing/shapes.ts'
import { sayIfRefused } from '../../room/message.ts'

/** What a drag lays down: walls, or terrain of this cost. */
export type Material = 'wall' | number

type StrokeDraft = (cell: Position) => Stroke

/** A drag that begins on the material takes it away again. */
function brushFor({ puzzle }: Redrawn, from: Position, material: Material): Brush {
  if (!puzzle.canEnter(from)) return { tool: 'clear' }
  if (material === 'wall') return { tool: 'fill' }
  return { tool: 'terrain', cost: puzzle.getCostFor(from) === material ? FLOOR_COST : material }
}

/** An end that is dragged across a wall waits on the last open cell. */
function endDraft({ puzzle }: Redrawn, tool: 'explorer' | 'goal', from: Position): StrokeDraft {
  let last = from
  return (to) => {
    const cell = nearestInside(to, puzzle.maze)
    if (puzzle.canEnter(cell)) last = cell
    return { tool, cells: [last] }
  }
}

function draftFor(shown: Redrawn, from: Position, material: Material): StrokeDraft {
  if (Position.equals(from, shown.request.goal)) return endDraft(shown, 'goal', from)
  if (Position.equals(from, shown.request.start)) return endDraft(shown, 'explorer', from)
  return brushDraft(shown.puzzle.maze, brushFor(shown, from, material), from) as StrokeDraft
}

/** Turns the leader's drags on a finished search into strokes, which every screen shows before they are saved. */
export class Sketcher {
  readonly emitter = createNanoEvents<{ change(): void }>()
  private draft: StrokeDraft | null = null
  private inHand: Stroke | null = null
  private readonly unanswered: Stroke[] = []

  constructor(private readonly room: Room) {}

  /** The strokes that the room's playback does not show yet: your own, or else the leader's. */
  get strokes(): Stroke[] {
    const { watch, pointers, state } = this.room
    const theirs = watch.leader && pointers.get(watch.leader.id)?.stroke
    if (!theirs) return this.inHand ? [...this.unanswered, this.inHand] : this.unanswered
    return [{ ...theirs, cells: theirs.cells.map((cell) => state.built.puzzle.maze.positionOf(cell)) }]
  }

  start(shown: Redrawn, cell: Position, material: Material): void {
    this.draft = draftFor(shown, cell, material)
    this.moveTo(cell)
  }

  moveTo(cell: Position): void {
    this.inHand = this.draft?.(cell) ?? null
    this.share()
  }

  async finish(): Promise<void> {
    const stroke = this.inHand
    if (!stroke) return
    this.unanswered.push(stroke)
    this.cancel()
    await sayIfRefused(this.room.watch.redraw(stroke))
    this.unanswered.splice(this.unanswered.indexOf(stroke), 1)
    this.share()
  }

  cancel(): void {
    this.draft = null
    this.inHand = null
    this.share()
  }

  private share(): void {
    const { maze } = this.room.state.built.puzzle
    const latest = this.inHand ?? this.unanswered.at(-1)
    this.room.point({ stroke: latest ? { ...latest, cells: latest.cells.map((cell) => maze.indexOf(cell)) } : null })
    this.emitter.emit('change')
  }
}
