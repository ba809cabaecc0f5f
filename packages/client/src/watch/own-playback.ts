import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { SearchOptions } from '@mazemates/model/search/searches'
import type { Answer } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import {
  changePlayhead,
  type Playhead,
  type PlayheadChange,
  stepAt,
  usualSpeed,
} from '@mazemates/protocol/watch/playhead'
import { writeRecipe } from '@mazemates/protocol/watch/write-recipe'
import { createNanoEvents } from 'nanoevents'
import type { Controls, PlaybackSource, Subject } from './playback-source.ts'

/** One search of a puzzle that is in no room. The puzzle must have both its ends. */
export function searchOf(puzzle: Puzzle, { search, ...settings }: SearchOptions): Subject {
  const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()] as [Position, Position]
  const recipe = writeRecipe({ ...settings, searches: [search], maze: [0, 0], start, goal }, puzzle.maze)
  return { recipe, puzzle, isSketch: false }
}

/** A playback that only this screen shows. It opens paused. */
export class OwnPlayback implements PlaybackSource, Controls {
  readonly controls: Controls = this
  readonly isFrozen = false
  readonly hasEnded = false
  playhead: Playhead
  private readonly emitter = createNanoEvents<{ change(): void }>()

  constructor(
    readonly subject: Subject,
    step: number,
    private readonly clock: Pick<Clock, 'now'>,
    readonly submissions?: PlaybackSource['submissions'],
  ) {
    this.playhead = { step, speed: usualSpeed(subject.recipe.length), playing: false, at: 0 }
  }

  get length(): number {
    return this.subject.recipe.length
  }

  get step(): number {
    return stepAt(this.playhead, this.length, this.clock.now())
  }

  get isPlaying(): boolean {
    return this.playhead.playing && this.step < this.length
  }

  play(): Promise<Answer> {
    return this.steer({ playing: true, step: this.step < this.length ? this.step : 0 })
  }

  pause(): Promise<Answer> {
    return this.steer({ playing: false })
  }

  seek(step: number): Promise<Answer> {
    return this.steer({ step, playing: false })
  }

  stepBy(steps: number): Promise<Answer> {
    return this.seek(this.step + steps)
  }

  setSpeed(speed: number): Promise<Answer> {
    return this.steer({ speed })
  }

  onChange(listener: () => void): () => void {
    return this.emitter.on('change', listener)
  }

  private async steer(change: PlayheadChange): Promise<Answer> {
    this.playhead = changePlayhead(this.playhead, change, this.length, this.clock.now())
    this.emitter.emit('change')
    return { ok: true }
  }
}
