import { whyNotCarve, whyNotInShape } from '@mazemates/model/generators/generators'
import { recarve } from '@mazemates/model/generators/recarve'
import type { Size } from '@mazemates/model/maze'
import { clip } from '@mazemates/model/rectangle'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { BuildResults, buildCommands } from '@mazemates/protocol/building/commands'
import { cellsIn } from '@mazemates/protocol/building/pointer'
import { planStroke, type Stroke } from '@mazemates/protocol/building/stroke'
import { LIMITS } from '@mazemates/protocol/limits'
import { blankPuzzle, emptyField } from '@mazemates/protocol/packed-puzzle'
import type { Context, Decision, Handlers } from '../room/command.ts'
import { packAhead } from '../room/packed-maze.ts'
import { whyUnseen } from '../room/unseen.ts'
import { type BuildContext, editMaze, replaceMaze } from './changes.ts'
import { idOf, type MazeToKeep, SOMEONE } from './history.ts'
import type { UndoOrRedo } from './undo-stacks.ts'

/** Up to here, re-carving takes less time than handing the whole maze to a worker would. */
const QUICK_RECARVE_CELLS = 50 * 50

/** A stroke may follow its sender's own new maze, if the sender says what it saw. */
function whyStale(context: Context, mazeId: number): Refusal | null {
  if (mazeId === context.state.built.id || (context.seen?.maze === mazeId && !whyUnseen(context, 'maze'))) return null
  return refuse('stale', 'The maze was replaced while your stroke was on its way, so it was not drawn.')
}

function sizeOr({ state }: Context, { width, height }: Partial<Size>): Size {
  const { maze } = state.built.puzzle
  return { width: width ?? maze.width, height: height ?? maze.height }
}

async function draw(context: BuildContext, stroke: Stroke): Promise<Decision<BuildResults['edit']>> {
  const { edit, drawnOver, refused, reason } = planStroke(context.state.built.puzzle, stroke)
  if (reason && (stroke.tool === 'explorer' || stroke.tool === 'goal')) return reason
  return {
    ...(await editMaze(context, edit, { drawnOver })),
    result: { refused, ...(reason && { message: reason.message }) },
  }
}

async function undoOrRedo(context: BuildContext, way: UndoOrRedo): Promise<Decision<{ kept: number }>> {
  const { state, seat, undo } = context
  const { stacks } = undo
  if (stacks.hasStep(seat.id, way)) {
    const { edit, kept } = stacks.plan(seat.id, state.built.puzzle, way)
    return { ...(await editMaze(context, edit, { way })), result: { kept } }
  }
  const replacement = undo.replacement(seat.id, way)
  if (!replacement) return refuse('nothing-to-do', `You have nothing to ${way} on this maze.`)
  if (way === 'undo' && stacks.hasWorkOfOthers(seat.id)) {
    return refuse('not-now', 'Others have drawn on this maze since. The one before it is in History.')
  }
  return { ...(await replaceMaze(context, way, replacement)), result: { kept: 0 } }
}

export const buildHandlers: Handlers<keyof typeof buildCommands, BuildContext> = {
  edit: (context, { mazeId, ...stroke }) => whyStale(context, mazeId) ?? draw(context, stroke),

  async 'edit-area'(context, { mazeId, tool, cost, area: wanted }) {
    const stale = whyStale(context, mazeId)
    if (stale) return stale
    const { puzzle } = context.state.built
    const area = clip(wanted, puzzle.maze)
    if (area.width <= 0 || area.height <= 0) return refuse('outside', 'That rectangle is outside the maze.')
    if (tool === 'fill') return draw(context, { tool, cells: cellsIn(area) })
    if (tool === 'terrain') {
      const cells = cellsIn(area).filter((cell) => puzzle.canEnter(cell))
      if (cells.length === 0) return refuse('wall', 'Terrain needs open cells, and that rectangle is all wall.')
      return draw(context, { tool, cost, cells })
    }
    const seed = context.newSeed()
    const { jobs, state } = context
    const edit =
      area.width * area.height <= QUICK_RECARVE_CELLS
        ? recarve(puzzle, area, seed)
        : await jobs.run('recarve', { maze: await packAhead(state.built, jobs), area, seed }, puzzle.maze)
    const drawnOver = cellsIn(area).map((cell) => puzzle.maze.indexOf(cell))
    return { ...(await editMaze(context, edit, { drawnOver })), result: { refused: [] } }
  },

  'set-open-field'(context, { open }) {
    const isChange = open !== context.state.built.puzzle.maze.isOpenField
    return editMaze(context, { opened: [], closed: [], ...(isChange && { open }) }, {})
  },

  undo: (context) => undoOrRedo(context, 'undo'),

  redo: (context) => undoOrRedo(context, 'redo'),

  'get-undo': ({ undo, seat }) => ({
    ok: true,
    result: { undo: undo.has(seat.id, 'undo'), redo: undo.has(seat.id, 'redo') },
  }),

  reset(context, { open, ends = false, ...wanted }) {
    const size = sizeOr(context, wanted)
    return replaceMaze(context, 'reset', { maze: open ? emptyField(size, ends) : blankPuzzle(size) })
  },

  async resize(context, size) {
    const maze = await packAhead(context.state.built, context.jobs)
    const larger = maze.width * maze.height > size.width * size.height ? maze : size
    const resized = await context.jobs.run('resize', { ...size, maze }, larger)
    return replaceMaze(context, 'resize', { maze: resized, title: context.history.fileTitle })
  },

  async randomize(context, { generator, stack, terrain, shape, seed = context.newSeed(), ...size }) {
    const options = { ...sizeOr(context, size), generator, stack, terrain, shape, seed }
    const unable = shape && whyNotInShape(generator)
    if (unable) return refuse('malformed', unable)
    const reason = whyNotCarve(options)
    if (reason) return refuse('bad-size', reason)
    const maze = await context.jobs.run('randomize', options, options)
    return { ...(await replaceMaze(context, 'randomize', { maze })), result: { seed } }
  },

  async import(context, { maze, title }) {
    const tidied = await context.jobs.run('tidy', { maze }, maze)
    const imported: MazeToKeep = {
      ...tidied,
      kind: 'drawn',
      label: `Imported by ${SOMEONE}`,
      by: context.seat.id,
      title,
    }
    return replaceMaze(context, 'import', imported, imported)
  },

  'list-versions': async ({ history }) => ({ ok: true, result: { versions: await history.list() } }),

  async 'save-version'({ history, seat }, { name }) {
    const named = (await history.list()).filter(({ kind }) => kind === 'named')
    if (named.length >= LIMITS.namedVersions) {
      return refuse('too-many', `A room keeps ${LIMITS.namedVersions} named versions. The host can delete one.`)
    }
    return { ok: true, ...(await history.keep(await history.built(name, seat.id, 'named'))) }
  },

  async 'keep-unsent'({ history, jobs, seat }, { maze }) {
    const tidied = await jobs.run('tidy', { maze }, maze)
    const unsent: MazeToKeep = { ...tidied, kind: 'unsent', label: `What ${SOMEONE} was working on`, by: seat.id }
    const { attachments } = await history.keep(unsent)
    return { ok: true, attachments, result: { version: idOf(unsent) } }
  },

  async 'restore-version'(context, { version }) {
    const found = await context.history.load(version)
    return found
      ? replaceMaze(context, 'restore', found)
      : refuse('not-found', 'That version is no longer in the history.')
  },

  'delete-version': (_, { version }) => ({ ok: true, attachments: { deletedVersions: [version] } }),
}
