import { refuse } from '@mazemates/protocol/answer'
import type { CommandAnswer } from '@mazemates/protocol/commands'
import type { ShownSlide } from '@mazemates/protocol/lessons/state'
import type { Session } from '../session.ts'
import type { Watch } from '../watch/watch.ts'

const NO_LESSON = refuse('not-now', 'No lesson is under way.')

/** The lesson that a room is in the middle of, as `room.lesson`. */
export class RoomLesson {
  /** @internal */
  constructor(
    private readonly session: Session,
    watch: Watch,
  ) {
    let turn: number | undefined
    session.emitter.on('change', () => {
      const hasMoved = this.slide !== null && this.slide.turn !== turn
      turn = this.slide?.turn
      // A slide is for everyone, so it calls back those who were scrubbing alone.
      if (hasMoved && watch.isAlone) watch.rejoin()
    })
  }

  /** The slide that the room is on, or null. */
  get slide(): ShownSlide | null {
    return this.session.replica.state.slide
  }

  /** For the host: the clicker's forward button. It asks and reveals, sets an exercise, or shows the next slide. */
  async next(): Promise<CommandAnswer<'advance-lesson'>> {
    return this.slide ? this.session.send('advance-lesson', { turn: this.slide.turn }) : NO_LESSON
  }

  /** For the host: withdraws an open question, or else shows the slide before. */
  async back(): Promise<CommandAnswer<'advance-lesson'>> {
    return this.slide ? this.session.send('advance-lesson', { turn: this.slide.turn, back: true }) : NO_LESSON
  }
}
