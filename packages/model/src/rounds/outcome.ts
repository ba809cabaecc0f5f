import { FIRST_EXTRA, type Outcome, type RoundKind, type RoundState } from './round-kind.ts'

/** One outcome that does what these two do in turn. */
export function joinOutcomes(first: Outcome, second: Outcome): Outcome {
  return { progress: { ...first.progress, ...second.progress }, items: { ...first.items, ...second.items } }
}

/** The round after an outcome. A part that does not change stays the same object. */
export function withOutcome(rules: RoundKind, round: RoundState, { progress, items }: Outcome): RoundState {
  const after = { ...round, progress: progress ? { ...round.progress, ...progress } : round.progress }
  if (!items || Object.keys(items).length === 0) return after
  const left = Object.entries({ ...round.items, ...items }).filter(([, item]) => item !== null)
  return { ...after, items: Object.fromEntries(left), puzzle: rules.reshape?.(round.puzzle, items) ?? round.puzzle }
}

export function isExtra(id: number): boolean {
  return id >= FIRST_EXTRA
}

export function extrasOf({ progress }: Pick<RoundState, 'progress'>): number[] {
  return Object.keys(progress).map(Number).filter(isExtra)
}

export function floorMsOf(rules: RoundKind, id: number): number {
  return isExtra(id) ? (rules.extraFloorMs ?? rules.floorMs) : rules.floorMs
}
