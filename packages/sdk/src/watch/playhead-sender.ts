import type { Answer } from '@mazemates/protocol/answer'
import type { Playhead } from '@mazemates/protocol/watch/playhead'
import type { Session } from '../session.ts'

export type OwnPlayhead = Playhead & { readonly playback: number }

/** Sends a leader's playhead one at a time, and only the latest, so that a drag never builds a backlog. */
export class PlayheadSender {
  /** The latest playhead, until the server has answered it. */
  prediction: OwnPlayhead | null = null
  private sending: Promise<Answer> | null = null

  constructor(private readonly session: Session) {}

  /** Resolves with the answer to this playhead, or to a later one that replaced it. */
  send(playhead: OwnPlayhead): Promise<Answer> {
    this.prediction = playhead
    this.sending ??= this.sendLatest(playhead)
    const { sending } = this
    this.session.emitter.emit('change')
    return sending
  }

  /** Resolves once every playhead has been answered. */
  async settled(): Promise<void> {
    await this.sending
  }

  private async sendLatest(first: OwnPlayhead): Promise<Answer> {
    let sent = first
    let answer = await this.session.send('set-playhead', sent)
    while (this.prediction && this.prediction !== sent) {
      sent = this.prediction
      answer = await this.session.send('set-playhead', sent)
    }
    this.prediction = null
    this.sending = null
    this.session.emitter.emit('change')
    return answer
  }
}
