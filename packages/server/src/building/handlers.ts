import { whyNotCarve } from '@mazemates/model/generators/generators'
import { recarve } from '@mazemates/model/generators/recarve'
import type { Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { BuildResults, buildCommands } from '@mazemates/protocol/building/commands'
import type { Rectangle } from '@mazemates/protocol/building/pointer'
import { planStroke, type Stroke } from '@mazemates/protocol/building/stroke'
import { LIMITS } from '@mazemates/protocol/limits'
import { blankPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { saving } from '../errors.ts'
import type { Context, Decision, Handlers } from '../room/command.ts'
import { packedMaze } from '../room/packed-maze.ts'
import { type BuildContext, editMaze, replaceMaze } from './changes.ts'
import type { UndoOrRedo } from './undo-stacks.ts'

/** Up to here, re-carving takes less time than handing the whole maze to a worker would. */
const QUICK_RECARVE_CELLS = 50 * 50

function whyStale({ state }: Context, mazeId: number): Refusal | null {
  if (mazeId === state.built.id) return null
  return refuse('stale', 'The maze was replaced while your stroke was on its way, so it was not drawn.')
}

function sizeOr({ state }: Context, { width, height }: Partial<Size>): Size {
  const { maze } = state.built.puzzle
  return { width: width ?? maze.width, height: height ?? maze.height }
}

function clip(area: Rectangle, { width, height }: Size): Rectangle {
  const x = Math.max(0, area.x)
  const y = Math.max(0, area.y)
  return { x, y, width: Math.min(width, area.x + area.width) - x, height: Math.min(height, area.y + area.height) - y }
}

function cellsOf({ x, y, width, height }: Rectangle): Position[] {
  return Array.from({ length: width * height }, (_, n) => ({ x: x + (n % width), y: y + Math.floor(n / width) }))
}

function draw(context: BuildContext, stroke: Stroke): Decision<BuildResults['edit']> {
  const { edit, refused, reason } = planStroke(context.state.built.puzzle, stroke)
  if (reason && (stroke.tool === 'explorer' || stroke.tool === 'goal')) return reason
  return { ...editMaze(context, edit), result: { refused, ...(reason && { message: reason.message }) } }
}

function undoOrRedo(context: BuildContext, way: UndoOrRedo): Decision<{ kept: number }> {
  const { state, seat, undo } = context
  const { stacks } = undo
  if (stacks.hasStep(seat.id, way)) {
    const { edit, kept } = stacks.plan(seat.id, state.built.puzzle, way)
    return { ...editMaze(context, edit, way), result: { kept } }
  }
  const replacement = undo.replacement(seat.id, way)
  if (!replacement) return refuse('nothing-to-do', `You have nothing to ${way} on this maze.`)
  if (way === 'undo' && stacks.hasWorkOfOthers(seat.id)) {
    return refuse('not-now', 'Others have drawn on this maze since. The one before it is in History.')
  }
  return { ...replaceMaze(context, way, replacement.maze), result: { kept: 0 } }
}

export const buildHandlers: Handlers<keyof typeof buildCommands, BuildContext> = {
  edit: (context, { mazeId, ...stroke }) => whyStale(context, mazeId) ?? draw(context, stroke),

  async 'edit-area'(context, { mazeId, tool, area: wanted }) {
    const stale = whyStale(context, mazeId)
    if (stale) return stale
    const { puzzle } = context.state.built
    const area = clip(wanted, puzzle.maze)
    if (area.width <= 0 || area.height <= 0) return refuse('outside', 'That rectangle is outside the maze.')
    if (tool === 'fill') return draw(context, { tool, cells: cellsOf(area) })
    const seed = context.newSeed()
    const edit =
      area.width * area.height <= QUICK_RECARVE_CELLS
        ? recarve(puzzle, area, seed)
        : await context.jobs.run('recarve', { maze: packedMaze(context.state.built), area, seed }, puzzle.maze)
    return { ...editMaze(context, edit), result: { refused: [] } }
  },

  undo: (context) => undoOrRedo(context, 'undo'),

  redo: (context) => undoOrRedo(context, 'redo'),

  'get-undo': ({ undo, seat }) => ({
    ok: true,
    result: { undo: undo.has(seat.id, 'undo'), redo: undo.has(seat.id, 'redo') },
  }),

  reset: (context, size) => replaceMaze(context, 'reset', blankPuzzle(sizeOr(context, size))),

  async resize(context, size) {
    const maze = packedMaze(context.state.built)
    const larger = maze.width * maze.height > size.width * size.height ? maze : size
    return replaceMaze(context, 'resize', await context.jobs.run('resize', { ...size, maze }, larger))
  },

  async randomize(context, { generator, stack, seed = context.newSeed(), ...size }) {
    const options = { ...sizeOr(context, size), generator, stack, seed }
    const reason = whyNotCarve(options)
    if (reason) return refuse('bad-size', reason)
    const maze = await context.jobs.run('randomize', options, options)
    return { ...replaceMaze(context, 'randomize', maze), result: { seed } }
  },

  import(context, { maze, title }) {
    const { state, seat } = context
    // Unpacked and packed again, which drops an end that lies in a wall, and any stray bytes.
    const change = replaceMaze(context, 'import', packPuzzle(unpackPuzzle(maze)))
    // A title that people gave the room outranks the file's.
    if (!title || state.title) return change
    return { ...change, events: [...(change.events ?? []), { type: 'title-changed', by: seat.id, title }] }
  },

  'list-versions': async ({ history }) => ({
    ok: true,
    result: { versions: await saving(history.versions.list()) },
  }),

  async 'save-version'({ history }, { name }) {
    const versions = await saving(history.versions.list())
    if (versions.filter(({ kind }) => kind === 'named').length >= LIMITS.namedVersions) {
      return refuse('too-many', `A room keeps ${LIMITS.namedVersions} named versions. The host can delete one.`)
    }
    return { ok: true, ...history.named(name) }
  },

  async 'restore-version'(context, { version }) {
    const maze = await saving(context.history.versions.load(version))
    return maze
      ? replaceMaze(context, 'restore', maze)
      : refuse('not-found', 'That version is no longer in the history.')
  },

  'delete-version': (_, { version }) => ({ ok: true, attachments: { deletedVersion: version } }),
}
