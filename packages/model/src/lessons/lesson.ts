import type { Task } from '../exercises/task.ts'
import type { JsonMaze } from '../formats/export/rows.ts'
import { parseText } from '../formats/text.ts'
import { Puzzle } from '../puzzle.ts'
import type { SearchName, SearchOptions } from '../search/searches.ts'

export const LESSON_FORMAT = 'mazemates-lesson'

export const LESSON_LIMITS = {
  titleLength: 80,
  captionLength: 240,
  slides: 60,
  /** Of a slide's maze. A class cannot read a bigger one on a projector. */
  side: 100,
  /** Lessons in a room, and the cells of all their slides together. */
  lessons: 30,
  cells: 600_000,
  fileBytes: 2 * 2 ** 20,
} as const

/** One search, or several side by side, at one point of the run. */
export interface Moment extends Omit<SearchOptions, 'search'> {
  readonly searches: readonly SearchName[]
  /**
   * How many cells have been visited: in a comparison, by the search that runs longest. A step would not do, since a
   * release may change the pseudocode.
   */
  readonly visits: number | 'end'
}

export interface Slide {
  readonly caption: string
  /** Without it, the slide is a maze to walk in. */
  readonly watch?: Moment
  /** Whether the room is asked which cell is visited next. */
  readonly question?: boolean
  readonly exercise?: Task
  readonly maze: JsonMaze
}

export interface Lesson {
  readonly title: string
  readonly slides: readonly Slide[]
}

export function puzzleOf({ rows, start, goal, open }: JsonMaze): Puzzle {
  const { maze } = parseText(rows.join('\n'))
  maze.isOpenField = open === true
  return Puzzle.of(maze, start, goal)
}

export function isSameMaze(a: JsonMaze, b: JsonMaze): boolean {
  const textOf = ({ rows, start, goal, open }: JsonMaze): string =>
    [start?.x, start?.y, goal?.x, goal?.y, open === true, rows].join()
  return a.width === b.width && a.height === b.height && textOf(a) === textOf(b)
}

export function countCells({ slides }: Lesson): number {
  return slides.reduce((sum, { maze }) => sum + maze.width * maze.height, 0)
}
