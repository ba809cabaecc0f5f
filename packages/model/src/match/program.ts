import type { Random } from '../random.ts'
import type { RoundKindName } from '../rounds/round-kinds.ts'

export const MAX_ROUNDS = 10
export const USUAL_ROUNDS: readonly RoundKindName[] = ['dash', 'lights-out', 'gems', 'minotaur', 'trap']

/** The usual rounds, with those between the first and the last shuffled. */
export function usualRounds(random: Random): RoundKindName[] {
  return [...USUAL_ROUNDS.slice(0, 1), ...random.shuffle(USUAL_ROUNDS.slice(1, -1)), ...USUAL_ROUNDS.slice(-1)]
}
