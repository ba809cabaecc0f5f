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
import { saving } from '../refused.ts'
import type { Asker, Decision, Handlers } from '../room/handler.ts'
import { packedMaze } from '../room/packed-maze.ts'
import { editMaze, replaceMaze } from './changes.ts'
import type { Way } from './sheet.ts'

/** Up to here, re-carving takes less time than handing the whole maze to a worker would. */
const QUICK_RECARVE_CELLS = 50 * 50

function whyStale({ room }: Asker, mazeId: number): Refusal | null {
  if (mazeId === room.state.built.id) return null
  return refuse('stale', 'The maze was replaced while your stroke was on its way, so it was not drawn.')
}

function sizeOr({ room }: Asker, { width, height }: Partial<Size>): Size {
  const { maze } = room.state.built.puzzle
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

async function draw(asker: Asker, stroke: Stroke): Promise<Decision<BuildResults['edit']>> {
  const { edit, refused, reason } = planStroke(asker.room.state.built.puzzle, stroke)
  if (reason && (stroke.tool === 'explorer' || stroke.tool === 'goal')) return reason
  return { ...(await editMaze(asker, edit)), result: { refused, ...(reason && { message: reason.message }) } }
}

async function travel(asker: Asker, way: Way): Promise<Decision<{ kept: number }>> {
  const { room, seat } = asker
  const { sheet } = room.undoBook
  if (sheet.hasStep(seat.id, way)) {
    const { edit, kept } = sheet.plan(seat.id, room.state.built.puzzle, way)
    return { ...(await editMaze(asker, edit, way)), result: { kept } }
  }
  const replacement = room.undoBook.replacement(seat.id, way)
  if (!replacement) return refuse('nothing-to-do', `You have nothing to ${way} on this maze.`)
  if (way === 'undo' && sheet.hasWorkOfOthers(seat.id)) {
    return refuse('not-now', 'Others have drawn on this maze since. The one before it is in History.')
  }
  return { ...(await replaceMaze(asker, way, replacement.maze)), result: { kept: 0 } }
}

export const buildHandlers: Handlers<keyof typeof buildCommands> = {
  edit: (asker, { mazeId, ...stroke }) => whyStale(asker, mazeId) ?? draw(asker, stroke),

  async 'edit-area'(asker, { mazeId, tool, area: wanted }) {
    const stale = whyStale(asker, mazeId)
    if (stale) return stale
    const { puzzle } = asker.room.state.built
    const area = clip(wanted, puzzle.maze)
    if (area.width <= 0 || area.height <= 0) return refuse('outside', 'That rectangle is outside the maze.')
    if (tool === 'fill') return draw(asker, { tool, cells: cellsOf(area) })
    const { state, services } = asker.room
    const seed = services.newSeed()
    const edit =
      area.width * area.height <= QUICK_RECARVE_CELLS
        ? recarve(puzzle, area, seed)
        : await services.jobs.run('recarve', { maze: packedMaze(state.built), area, seed }, puzzle.maze)
    return { ...(await editMaze(asker, edit)), result: { refused: [] } }
  },

  undo: (asker) => travel(asker, 'undo'),

  redo: (asker) => travel(asker, 'redo'),

  'get-undo': ({ room: { undoBook }, seat }) => ({
    ok: true,
    result: { undo: undoBook.has(seat.id, 'undo'), redo: undoBook.has(seat.id, 'redo') },
  }),

  reset: (asker, size) => replaceMaze(asker, 'reset', blankPuzzle(sizeOr(asker, size))),

  async resize(asker, size) {
    const { state, services } = asker.room
    const maze = packedMaze(state.built)
    const larger = maze.width * maze.height > size.width * size.height ? maze : size
    return replaceMaze(asker, 'resize', await services.jobs.run('resize', { ...size, maze }, larger))
  },

  async randomize(asker, { generator, stack, seed = asker.room.services.newSeed(), ...size }) {
    const options = { ...sizeOr(asker, size), generator, stack, seed }
    const reason = whyNotCarve(options)
    if (reason) return refuse('bad-size', reason)
    const maze = await asker.room.services.jobs.run('randomize', options, options)
    return { ...(await replaceMaze(asker, 'randomize', maze)), result: { seed } }
  },

  async import(asker, { maze, title }) {
    const { room, seat } = asker
    // There and back, which drops an end that lies in a wall.
    const change = await replaceMaze(asker, 'import', packPuzzle(unpackPuzzle(maze)))
    // A title that people gave the room outranks the file's.
    if (!title || room.state.title) return change
    return { ...change, events: [...(change.events ?? []), { type: 'title-changed', by: seat.id, title }] }
  },

  'list-versions': async ({ room }) => ({
    ok: true,
    result: { versions: await saving(room.lease.versions.list()) },
  }),

  async 'save-version'({ room }, { name }) {
    const versions = await saving(room.lease.versions.list())
    if (versions.filter(({ kind }) => kind === 'named').length >= LIMITS.namedVersions) {
      return refuse('too-many', `A room keeps ${LIMITS.namedVersions} named versions. The host can delete one.`)
    }
    await room.history.keepNamed(name)
    return { ok: true }
  },

  async 'restore-version'(asker, { version }) {
    const maze = await saving(asker.room.lease.versions.load(version))
    return maze ? replaceMaze(asker, 'restore', maze) : refuse('not-found', 'That version is no longer in the history.')
  },

  async 'delete-version'({ room }, { version }) {
    await saving(room.lease.versions.delete(version))
    return { ok: true }
  },
}
