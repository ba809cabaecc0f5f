import type { RunOutcome } from './judge.ts'

export const OUTCOME_LABELS: Record<RunOutcome, string> = {
  solved: 'Solved',
  unsolved: 'Unsolved',
  illegal: 'Illegal',
  failed: 'Failed',
  'timed-out': 'Timed out',
}
