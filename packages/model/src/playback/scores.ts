import type { Score } from '../search/search.ts'
import type { Recording } from './recording.ts'

export const NO_ENTRY = -1

/** The scores that a search goes by: g for Dijkstra, h for greedy, and all three for A*. */
export type EntryScores = Partial<Record<Score, number>>

/** Looks up g, h and f in the recording of a search with a heap. */
export class Scores {
  /** For each entry, the one that its cell had before, or NO_ENTRY. A cell gets another only by a cheaper way. */
  readonly replaced: Int32Array
  private readonly lastEntries: Int32Array

  constructor(private readonly recording: Recording) {
    const { addedAt } = recording.history
    this.replaced = new Int32Array(addedAt.length)
    this.lastEntries = new Int32Array(recording.cells.length).fill(NO_ENTRY)
    for (let entry = 0; entry < addedAt.length; entry++) {
      const cell = recording.steps.cells[addedAt[entry] - 1]
      this.replaced[entry] = this.lastEntries[cell]
      this.lastEntries[cell] = entry
    }
  }

  /** The entry for the cheapest trail that the cell had at this step, or NO_ENTRY. */
  entryAt(cell: number, step: number): number {
    let entry = this.lastEntries[cell]
    while (entry !== NO_ENTRY && this.recording.history.addedAt[entry] > step) entry = this.replaced[entry]
    return entry
  }

  ofEntry(entry: number): EntryScores {
    const { orderedBy, history } = this.recording
    const g = history.trailCosts[entry]
    const priority = history.priorities[entry]
    if (orderedBy === 'f') return { g, h: priority - g, f: priority }
    return orderedBy === 'g' ? { g } : { h: priority }
  }

  /** Null for a cell that had no trail yet. */
  ofCell(cell: number, step: number): EntryScores | null {
    const entry = this.entryAt(cell, step)
    return entry === NO_ENTRY ? null : this.ofEntry(entry)
  }
}
