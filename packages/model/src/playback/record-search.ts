import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'
import { runSearch, SEARCHES, type SearchOptions } from '../search/searches.ts'
import { createRecording, type Recording } from './recording.ts'

export function recordSearch(maze: Maze, start: Position, goal: Position, options: SearchOptions): Recording {
  const { pseudocode, containers, priorityOf } = SEARCHES[options.search]
  const { trail, survey } = runSearch(maze, start, goal, options)
  return createRecording({
    width: maze.width,
    height: maze.height,
    cells: maze.cells,
    pseudocode,
    container: options.container ?? containers[0] ?? null,
    log: survey.log,
    priorityOf: priorityOf && ((cell, steps) => priorityOf(survey, cell, steps)),
    parents: survey.parents,
    trail: trail?.indices(),
  })
}
