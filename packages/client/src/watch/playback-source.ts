import type { Recording } from '@mazemates/model/playback/recording'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { Answer } from '@mazemates/protocol/answer'
import type { Recipe } from '@mazemates/protocol/watch/recipe'
import type { Submission, SubmittedRun } from '@mazemates/protocol/watch/submissions'
import type { Watch } from '@mazemates/sdk/watch/watch'
import type { ReadonlySignal } from '@preact/signals'
import type { Sketcher } from './redraw/sketcher.ts'

/** A playhead, and the ways to move it. */
export type Controls = Pick<
  Watch,
  'playhead' | 'step' | 'length' | 'isPlaying' | 'play' | 'pause' | 'seek' | 'stepBy' | 'setSpeed'
>

/** A recipe and the maze that it runs on. While the leader drags, they are a sketch of what the room will have. */
export interface Subject {
  readonly recipe: Recipe
  readonly puzzle: Puzzle
  readonly isSketch: boolean
  /** The records, for a recipe of programs. */
  readonly runs?: readonly SubmittedRun[]
}

/** A subject, and the recordings of its searches. */
export interface Recorded {
  readonly subject: Subject
  readonly answer: Answer<{ recordings: Recording[] }>
}

/** What an animation shows and follows: a room's shared playback, or one that only this screen has. */
export interface PlaybackSource {
  /** What is shown at first. */
  readonly subject: Subject
  readonly controls: Controls
  /** Whether the controls are off for now, as during a question. */
  readonly isFrozen: boolean
  readonly hasEnded: boolean
  /** Only for a playback of programs: how the room lists their runs. */
  readonly submissions?: ReadonlySignal<readonly Submission[]>
  /** Gives the whole subject, where the first is only a blank of its size. */
  readonly load?: () => Promise<Answer<{ subject: Subject }>>
  /** Only where the maze can be redrawn. */
  readonly sketcher?: Sketcher
  /** Runs the searches again if the maze was redrawn since the last call. */
  takeRedrawn?(): Recorded | null
  /** Calls back when anything but time may have changed the picture. Returns a function that stops that. */
  onChange(listener: () => void): () => void
}
