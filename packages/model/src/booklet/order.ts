import { LEAST_HARD_SCORE, LEAST_MEDIUM_SCORE } from '../analysis/difficulty.ts'
import { tidyTitle } from '../formats/labels.ts'
import { whyNotSeed } from '../random.ts'
import type { ShapeName } from '../shapes/built-in.ts'

export const MAX_MAZES = 200
export const PAPERS = ['a4', 'letter'] as const
export const PER_PAGE = [1, 2, 4] as const
export const LEVEL_NAMES = ['starter', 'easy', 'medium', 'hard', 'expert'] as const

export type Paper = (typeof PAPERS)[number]
export type PerPage = (typeof PER_PAGE)[number]
export type LevelName = (typeof LEVEL_NAMES)[number]

/** Each level has the scores from its `least` up to, but not including, its `limit`. */
export const LEVELS: Record<LevelName, { readonly label: string; readonly least: number; readonly limit: number }> = {
  starter: { label: 'Starter', least: 20, limit: 70 },
  easy: { label: 'Easy', least: 70, limit: LEAST_MEDIUM_SCORE },
  medium: { label: 'Medium', least: LEAST_MEDIUM_SCORE, limit: LEAST_HARD_SCORE },
  hard: { label: 'Hard', least: LEAST_HARD_SCORE, limit: 1200 },
  expert: { label: 'Expert', least: 1200, limit: 2400 },
}

/** What someone asks for in a booklet. */
export interface BookletOrder {
  readonly count: number
  readonly seed: number
  readonly title: string
  readonly paper: Paper
  readonly perPage: PerPage
  readonly easiest: LevelName
  readonly hardest: LevelName
  /** The mazes take these shapes in turn. With none, they are rectangles. */
  readonly shapes: readonly ShapeName[]
}

export const USUAL_ORDER: Omit<BookletOrder, 'seed'> = {
  count: 20,
  title: 'My book of mazes',
  paper: 'a4',
  perPage: 1,
  easiest: 'easy',
  hardest: 'hard',
  shapes: [],
}

export function levelOf(score: number): LevelName {
  return LEVEL_NAMES.find((level) => score < LEVELS[level].limit) ?? 'expert'
}

/** The reason why this booklet cannot be made, or null. */
export function whyNotOrder({ count, perPage, easiest, hardest, seed }: BookletOrder): string | null {
  if (!Number.isInteger(count) || count < 1 || count > MAX_MAZES) return `A booklet has 1 to ${MAX_MAZES} mazes.`
  if (LEVELS[easiest].least > LEVELS[hardest].least) {
    return `The easiest level, ${easiest}, is harder than the hardest, ${hardest}.`
  }
  if (hardest === 'expert' && perPage === 4) {
    return 'At four a page, expert mazes are too fine for a pencil. Choose one or two a page.'
  }
  return whyNotSeed(seed)
}

/** The title as it is printed: one line, with each accent on its letter, as fonts like it. */
export function titleOf({ title }: Pick<BookletOrder, 'title'>): string {
  const tidy = tidyTitle(title).normalize().replace(/ +/g, ' ')
  return /^[\s\p{Cf}]*$/u.test(tidy) ? USUAL_ORDER.title : tidy
}
