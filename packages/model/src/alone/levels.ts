import { type MazeStyle, puzzleScoring } from '../generators/rated-puzzle.ts'
import type { ShapeName } from '../shapes/built-in.ts'
import type { Course } from './course.ts'

export const LEVEL_COUNT = 60

type LevelStyle = MazeStyle & { readonly fog?: true }

/** The levels take these in turn, so that no two in a row feel alike. */
const STYLES: readonly LevelStyle[] = [
  { generator: 'kruskal' },
  { generator: 'hunt-and-kill' },
  { generator: 'loops', terrain: true },
  { generator: 'wilson' },
  { generator: 'kruskal', fog: true },
  { generator: 'growing-tree' },
  { generator: 'division' },
  { generator: 'braided', terrain: true },
  { generator: 'kruskal' },
  { generator: 'wilson', fog: true },
]

/** By level. A thin shape scores little for its size, so the thin ones come early, while they still fit on a phone. */
const SHAPES: Readonly<Record<number, ShapeName>> = {
  4: 'heart',
  12: 'fish',
  14: 'star',
  16: 'moon',
  19: 'tree',
  24: 'cat',
  26: 'house',
  32: 'ghost',
  36: 'circle',
}

export function styleOfLevel(level: number): LevelStyle {
  return { ...STYLES[(level - 1) % STYLES.length], shape: SHAPES[level] }
}

/** The least difficulty score of a level. Levels count from 1, and each scores less than the next. */
export function leastScoreOf(level: number): number {
  const climbed = level - 1
  return 30 + 10 * climbed + Math.floor((climbed * climbed) / 7)
}

export function levelCourse(level: number): Course {
  const { fog = false, ...style } = styleOfLevel(level)
  return { puzzle: puzzleScoring(style, leastScoreOf(level), leastScoreOf(level + 1) - 1, level), fog }
}
