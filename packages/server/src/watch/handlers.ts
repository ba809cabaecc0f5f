import { refuse } from '@mazemates/protocol/answer'
import type { watchCommands } from '@mazemates/protocol/watch/commands'
import type { Handlers } from '../room/handler.ts'
import { packedMaze } from '../room/packed-maze.ts'

export const watchHandlers: Handlers<keyof typeof watchCommands> = {
  async solve({ room: { state, services }, seat }, options) {
    const maze = packedMaze(state.built)
    const own = state.explorers.get(seat.id)?.position
    const start = own && !state.built.puzzle.isGoalAt(own) ? own : maze.start
    const { goal } = maze
    if (!start) return refuse('no-start', 'This maze has no start yet. Use Place Explorer first.')
    if (!goal) return refuse('no-goal', 'This maze has no goal yet. Use Place Goal first.')
    const result = await services.jobs.run('solve', { ...options, maze, start, goal }, maze)
    const playback = { ...options, leader: seat.id, start, goal, startedAt: services.clock.now() }
    return { ok: true, result, events: [{ type: 'playback-started', playback }] }
  },
}
