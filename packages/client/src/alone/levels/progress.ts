import { LEVEL_COUNT } from '@mazemates/model/alone/levels'
import { betterMedal, MEDALS, type Medal } from '@mazemates/model/alone/medals'
import * as z from 'zod/mini'
import { StoredList } from '../stored-list.ts'

/** The best medal on each level that has been finished. It stays even if a later release carves the level anew. */
export const finishedLevels = new StoredList(
  'alone.levels',
  z.object({ level: z.int().check(z.positive()), medal: z.enum(MEDALS) }),
)

export function medalOn(level: number): Medal | undefined {
  return finishedLevels.entries.value.find((entry) => entry.level === level)?.medal
}

/** The furthest level that may be played: the one after the last that has been finished. */
export function furthestLevel(): number {
  return Math.min(LEVEL_COUNT, Math.max(0, ...finishedLevels.entries.value.map(({ level }) => level)) + 1)
}

export function awardMedal(level: number, medal: Medal): void {
  finishedLevels.change((entries) => [
    ...entries.filter((entry) => entry.level !== level),
    { level, medal: betterMedal(medal, medalOn(level)) },
  ])
}
