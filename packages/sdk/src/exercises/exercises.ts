import type { Task } from '@mazemates/model/exercises/task'
import type { CommandAnswer, CommandInput } from '@mazemates/protocol/commands'
import { type ClassMarks, type Exercise, nextAttempt, type Work } from '@mazemates/protocol/exercises/state'
import type { Session } from '../session.ts'

const MARKS_EVERY_MS = 1000

/** A room's exercises, as `room.exercises`. */
export class RoomExercises {
  private unsentProgress: CommandInput<'note-progress'> | null = null
  private isNoting = false

  /** @internal */
  constructor(private readonly session: Session) {}

  /** Oldest first, open or closed. */
  get all(): readonly Exercise[] {
    return this.session.replica.state.exercises
  }

  /** For the room's owner. */
  set(task: Task): Promise<CommandAnswer<'set-exercise'>> {
    return this.session.send('set-exercise', { task })
  }

  /** Deals your first sheet or, given the work that you last handed in, a new one. Asking twice deals once. */
  start(exercise: number, after?: Work | null): Promise<CommandAnswer<'start-attempt'>> {
    return this.session.send('start-attempt', { exercise, attempt: nextAttempt(after) })
  }

  /** `cells` are indices, without the start. If this try was handed in before, that answer stands. */
  handIn(work: Work, cells: readonly number[]): Promise<CommandAnswer<'hand-in'>> {
    return this.session.send('hand-in', { exercise: work.exercise, attempt: nextAttempt(work), cells: [...cells] })
  }

  /** For the room's owner. */
  marks(exercise: number): Promise<CommandAnswer<'get-marks'>> {
    return this.session.send('get-marks', { exercise })
  }

  /** @internal Says how many cells you have chosen. One note is under way at a time, so none pile up while offline. */
  async noteProgress(work: Work, step: number): Promise<void> {
    this.unsentProgress = { exercise: work.exercise, attempt: nextAttempt(work), step }
    if (this.isNoting) return
    this.isNoting = true
    for (let note = this.takeProgress(); note; note = this.takeProgress())
      await this.session.send('note-progress', note)
    this.isNoting = false
  }

  /** @internal Asks for the class's marks every second, however busy the class is. Returns a function that stops. */
  followMarks(exercise: number, listener: (marks: ClassMarks) => void): () => void {
    let isStopped = false
    const ask = async (): Promise<void> => {
      if (isStopped || this.session.status === 'closed') return
      const answer = await this.marks(exercise)
      if (answer.ok && !isStopped) listener(answer)
      this.session.clock.after(MARKS_EVERY_MS, ask)
    }
    void ask()
    return (): void => {
      isStopped = true
    }
  }

  private takeProgress(): CommandInput<'note-progress'> | null {
    const note = this.unsentProgress
    this.unsentProgress = null
    return note
  }
}
