import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { checkMessage } from '@mazemates/protocol/check-message'
import { systemClock } from '@mazemates/protocol/clock'
import { PARTS_FEATURE } from '@mazemates/protocol/features'
import { LIMITS } from '@mazemates/protocol/limits'
import { partSchema } from '@mazemates/protocol/message-schemas'
import { URGENT } from '@mazemates/protocol/parts/part'
import { PartReceiver } from '@mazemates/protocol/parts/receiver'
import { PartSender } from '@mazemates/protocol/parts/sender'
import type { Socket } from 'socket.io'
import type { Reply } from '../room/inbox.ts'
import type { Connection } from '../room/services.ts'
import { cutOff } from './slow-reader.ts'

type Emit = (...args: unknown[]) => void

const BAD_PARTS = refuse('malformed', 'Those parts do not add up to a message.')

interface ConnectionNeeds {
  /** How long the server waits for a heartbeat. */
  readonly timeoutMs: number
  onSlowReader(): void
}

/** A socket as a room knows it. Big messages travel in parts, both ways, if the client has named that feature. */
export class SocketConnection implements Connection {
  readonly id: string
  private readonly sender: PartSender | null = null
  private readonly receiver = new PartReceiver()
  private isCutOff = false

  constructor(
    private readonly socket: Socket,
    readonly address: string,
    private readonly needs: ConnectionNeeds,
  ) {
    this.id = socket.id
    const { features } = socket.handshake.auth
    if (!Array.isArray(features) || !features.includes(PARTS_FEATURE)) return
    const { timeoutMs } = needs
    socket.emit('parts-accepted', timeoutMs)
    this.sender = new PartSender({
      clock: systemClock,
      timeoutMs,
      sendPart: (part, acknowledged) => socket.emit('part', part, acknowledged),
    })
  }

  /** Whether a message that went straight to the socket would overtake one. */
  get isBusy(): boolean {
    return this.sender?.isBusy ?? false
  }

  send(name: string, ...args: unknown[]): void {
    this.sendInOrder(args, (...sent) => this.socket.emit(name, ...sent))
  }

  /** Whatever still waits to be sent is dropped. */
  close(reason?: Refusal): void {
    if (reason) {
      this.socket.emit('dismissed', reason)
      this.socket.disconnect(true)
    } else {
      // Unlike `disconnect`, this leaves the client to reconnect.
      this.socket.conn.close()
    }
  }

  /** Passes on each of the client's messages, whole. */
  listen(receive: (name: string, payload: unknown, reply?: Reply) => void): void {
    this.socket.onAny((given: unknown, ...args: unknown[]) => {
      const name = String(given)
      const acknowledge = typeof args.at(-1) === 'function' ? (args.pop() as Emit) : undefined
      if (name === 'part' && this.sender) return this.takePart(args[0], acknowledge)
      const reply = acknowledge && !URGENT.has(name) ? this.inOrder(acknowledge) : acknowledge
      receive(name, this.receiver.argsOf(args)[0], reply)
    })
  }

  private takePart(payload: unknown, acknowledge?: Emit): void {
    const part = checkMessage(partSchema, payload)
    if (!part.ok) this.close(part)
    else if (this.receiver.add(part.data)) acknowledge?.()
    else this.close(BAD_PARTS)
  }

  private inOrder(acknowledge: Emit): Reply {
    return (answer) => this.sendInOrder([answer], acknowledge)
  }

  private sendInOrder(args: unknown[], emit: Emit): void {
    if (this.isCutOff) return
    if (!this.sender) {
      emit(...args)
      return
    }
    this.sender.send(args, emit)
    if (this.sender.waitingBytes <= LIMITS.unsentBytes) return
    // By now a new snapshot is the shorter way to catch up.
    this.isCutOff = true
    cutOff(this.socket.conn)
    this.needs.onSlowReader()
  }
}
