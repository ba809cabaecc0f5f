import type { Position } from '@mazemates/model/position'
import { type Answer, type Refusal, refuse } from '@mazemates/protocol/answer'
import type { Stroke } from '@mazemates/protocol/building/stroke'
import type { CommandAnswer, CommandInput } from '@mazemates/protocol/commands'
import type { Seat } from '@mazemates/protocol/people/seat'
import { leaderOf } from '@mazemates/protocol/powers'
import { NO_PLAYBACK, whyNotControl, whyNotTakeOver } from '@mazemates/protocol/watch/leading'
import {
  changePlayhead,
  MAX_SPEED,
  type Playhead,
  type PlayheadChange,
  stepAt,
} from '@mazemates/protocol/watch/playhead'
import { type Result, resultsOf } from '@mazemates/protocol/watch/recipe'
import { openQuestion, type Question, type SharedPlayback } from '@mazemates/protocol/watch/state'
import type { Session } from '../session.ts'
import { type OwnPlayhead, PlayheadSender } from './playhead-sender.ts'

const NO_QUESTION = refuse('not-now', 'Nobody has asked a question.')
const LOST = 'The playback ended because the server restarted, or everyone was away.'

/**
 * A room's shared playback, as `room.watch`. Play, pause, seek and speed move the room's playhead if you lead, and
 * otherwise one of your own, until you `rejoin`.
 */
export class Watch {
  private readonly sender: PlayheadSender
  private own: (OwnPlayhead & { readonly checksum: number }) | null = null
  private hasPlayed = false

  /** @internal */
  constructor(private readonly session: Session) {
    this.sender = new PlayheadSender(session)
    session.emitter.on('change', () => {
      this.hasPlayed ||= this.playback !== null
      // Go back to the shared playhead on a new or redrawn playback, on a question, or on getting the controls.
      if (!this.isAlone || this.isAsking || this.isLeading) this.own = null
    })
  }

  /** @internal */
  get playback(): SharedPlayback | null {
    return this.session.replica.state.watch.playback
  }

  /** @internal Why the last playback ended, until the next one starts. */
  get ending(): string | null {
    const { playback, ending } = this.session.replica.state.watch
    // A playback is not saved, so a room that was loaded afresh has no word of it.
    return ending ?? (this.hasPlayed && !playback ? LOST : null)
  }

  /** One result for each search that is playing. */
  get results(): Result[] {
    return this.playback ? resultsOf(this.playback.recipe) : []
  }

  get question(): Question | null {
    return this.playback?.question ?? null
  }

  /** @internal */
  get leader(): Seat | null {
    return leaderOf(this.session.replica.state)
  }

  get isLeading(): boolean {
    return whyNotControl(this.session.replica.state, this.session.replica.seat) === null
  }

  /** @internal Whether you have left the shared playhead. */
  get isAlone(): boolean {
    const { own, playback } = this
    return own !== null && own.playback === playback?.id && own.checksum === playback.recipe.checksum
  }

  /** @internal The playhead that you are watching: the room's, or your own. */
  get playhead(): Playhead | null {
    const { playback } = this
    if (!playback) return null
    return [this.own, this.sender.prediction].find((mine) => mine?.playback === playback.id) ?? playback.playhead
  }

  /** Read from the clock, so it is right however long ago you last looked. No event marks its advance. */
  get step(): number {
    return this.playhead ? stepAt(this.playhead, this.length, this.session.serverClock.now()) : 0
  }

  /** The last step. */
  get length(): number {
    return this.playback?.recipe.length ?? 0
  }

  get isPlaying(): boolean {
    const { playhead } = this
    return playhead !== null && this.step < (playhead.playing ? this.length : playhead.step)
  }

  compare(options: CommandInput<'compare'>): Promise<CommandAnswer<'compare'>> {
    return this.session.send('compare', options)
  }

  /** Randomizes the maze, and plays how it was carved. */
  carve(options: CommandInput<'carve'> = {}): Promise<CommandAnswer<'carve'>> {
    return this.session.send('carve', options)
  }

  /** Draws on the maze, and shows the finished searches again on every screen. Only the leader may. */
  async redraw(stroke: Stroke): Promise<CommandAnswer<'redraw'>> {
    const { playback } = this
    if (!playback) return NO_PLAYBACK
    await this.sender.settled()
    return this.session.send('redraw', { ...stroke, cells: [...stroke.cells], playback: playback.id })
  }

  /** Starts again from the beginning if the playback is at its end. */
  play(): Promise<Answer> {
    return this.steer(this.step < this.length ? { playing: true } : { playing: true, step: 0 })
  }

  pause(): Promise<Answer> {
    return this.steer({ playing: false })
  }

  /** Pauses at this step, or at the first or last if it is out of range. */
  seek(step: number): Promise<Answer> {
    if (Number.isNaN(Math.round(step))) return Promise.resolve(refuse('malformed', 'A step is a number.'))
    return this.steer({ step, playing: false })
  }

  /** @internal A negative number steps back. */
  stepBy(steps: number): Promise<Answer> {
    return this.seek(this.step + steps)
  }

  setSpeed(speed: number): Promise<Answer> {
    if (speed >= 1 && speed <= MAX_SPEED) return this.steer({ speed: Math.round(speed) })
    return Promise.resolve(refuse('malformed', `A speed is 1 to ${MAX_SPEED.toLocaleString('en')} steps a second.`))
  }

  /** Goes back to the shared playhead. */
  rejoin(): void {
    this.own = null
    this.session.emitter.emit('change')
  }

  /** @internal Why you may neither take the controls nor stop the playback, or null. */
  whyNotTakeOver(): Refusal | null {
    return whyNotTakeOver(this.session.replica.state, this.session.replica.seat)
  }

  async takeOver(): Promise<Answer> {
    return this.playback ? this.session.send('take-controls', { playback: this.playback.id }) : NO_PLAYBACK
  }

  /** Ends the playback for everyone. */
  async stop(): Promise<Answer> {
    return this.playback ? this.session.send('stop-playback', { playback: this.playback.id }) : NO_PLAYBACK
  }

  /** Pauses, and asks everyone which cell is visited next. */
  async ask(): Promise<Answer> {
    const { playback, step } = this
    if (!playback) return NO_PLAYBACK
    await this.sender.settled()
    return this.session.send('ask-room', { playback: playback.id, step })
  }

  /** Answers the question. You may change your guess until the reveal. */
  async guess(cell: Position): Promise<Answer> {
    return this.question ? this.session.send('guess', { question: this.question.id, cell }) : NO_QUESTION
  }

  /** @internal Your own guess, as after a reload. */
  async getGuess(): Promise<CommandAnswer<'get-guess'>> {
    return this.question ? this.session.send('get-guess', { question: this.question.id }) : NO_QUESTION
  }

  async reveal(): Promise<Answer> {
    return this.question ? this.session.send('reveal', { question: this.question.id }) : NO_QUESTION
  }

  async cancelQuestion(): Promise<Answer> {
    return this.question ? this.session.send('cancel-question', { question: this.question.id }) : NO_QUESTION
  }

  private get isAsking(): boolean {
    return openQuestion(this.session.replica.state.watch) !== null
  }

  private async steer(change: PlayheadChange): Promise<Answer> {
    const { playback, playhead } = this
    if (!playback || !playhead) return NO_PLAYBACK
    if (this.isAsking) return refuse('not-now', 'The playback stays here until the question is over.')
    const now = this.session.serverClock.now()
    const changed = { ...changePlayhead(playhead, change, this.length, now), playback: playback.id }
    if (this.isLeading) return this.sender.send(changed)
    this.own = { ...changed, checksum: playback.recipe.checksum }
    this.session.emitter.emit('change')
    return { ok: true }
  }
}
