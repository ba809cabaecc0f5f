import { type MazeStyle, ratedPuzzle, scoreTarget } from '../generators/rated-puzzle.ts'
import type { Course } from './course.ts'

export const LEVEL_COUNT = 60

/** The levels take these in turn, so that no two in a row feel alike. */
const STYLES: readonly (MazeStyle & { fog?: true })[] = [
  { generator: 'kruskal' },
  { generator: 'hunt-and-kill' },
  { generator: 'loops', terrain: true },
  { generator: 'wilson' },
  { generator: 'kruskal', fog: true },
  { generator: 'growing-tree' },
  { generator: 'division' },
  { generator: 'braided', terrain: true },
  { generator: 'eller' },
  { generator: 'wilson', fog: true },
]

/** The least difficulty score of a level. Levels count from 1, and each scores less than the next. */
export function leastScoreOf(level: number): number {
  const climbed = level - 1
  return 30 + 10 * climbed + Math.floor((climbed * climbed) / 7)
}

export function styleOfLevel(level: number): (typeof STYLES)[number] {
  return STYLES[(level - 1) % STYLES.length]
}

export function levelCourse(level: number): Course {
  const { fog = false, ...style } = styleOfLevel(level)
  return { puzzle: ratedPuzzle(style, scoreTarget(leastScoreOf(level), leastScoreOf(level + 1) - 1), level), fog }
}
