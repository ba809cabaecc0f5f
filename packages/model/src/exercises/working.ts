import type { Entry } from '../playback/container-view.ts'
import { Playback } from '../playback/playback.ts'
import { recordSearch } from '../playback/recording.ts'
import type { EntryScores } from '../playback/scores.ts'
import { visitSteps } from '../playback/step-log.ts'
import type { SearchName } from '../search/searches.ts'
import type { OpenSheet } from './sheet.ts'

/** A visit's last two steps take the cell from the container and mark it. */
const STEPS_TO_TAKE_AND_MARK = 2

export interface Waiting extends Entry, EntryScores {
  /** How many visits had been made when it was added. Neighbours that were added together share it. */
  readonly addedAfter: number
}

/** A search worked through on a sheet, visit by visit. It reads a playback, so it agrees with what Watch shows. */
export class Working {
  /** The visited cells, from the start on. */
  readonly order: readonly number[]
  private readonly visitSteps: readonly number[]
  private readonly playback: Playback

  constructor({ maze, start, goal }: OpenSheet, search: SearchName) {
    this.playback = new Playback(recordSearch(maze, start, goal, { search }))
    const { steps, pseudocode } = this.playback.recording
    this.visitSteps = visitSteps(steps, pseudocode)
    this.order = this.visitSteps.map((step) => steps.cells[step - 1])
  }

  /** The step at which so many visits are made, and the next cell is about to be taken. There must be a next. */
  stepAfter(visits: number): number {
    return this.visitSteps[visits] - STEPS_TO_TAKE_AND_MARK
  }

  /** The container at that step, in the order in which its entries would come out. */
  waitingAfter(visits: number): Waiting[] {
    const { playback } = this
    playback.seek(this.stepAfter(visits))
    return (playback.container(Number.POSITIVE_INFINITY)?.entries ?? []).map((entry) => ({
      ...entry,
      ...playback.scores?.ofEntry(entry.id),
      addedAfter: this.visitSteps.filter((step) => step < playback.recording.history.addedAt[entry.id]).length,
    }))
  }
}
