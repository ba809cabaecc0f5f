import type { Answer } from '@mazemates/protocol/answer'
import { systemClock } from '@mazemates/protocol/clock'
import type { PartMessages, ServerMessages } from '@mazemates/protocol/messages'
import { type Progress, URGENT } from '@mazemates/protocol/parts/part'
import { PartReceiver } from '@mazemates/protocol/parts/receiver'
import { PartSender } from '@mazemates/protocol/parts/sender'
import type { Socket } from 'socket.io-client'

type Listener = (...args: unknown[]) => void

/** Passes the socket's messages on whole, and returns a function that sends one. The big ones travel in parts. */
export function speakInParts(
  socket: Socket<PartMessages, Record<string, Listener>>,
  messages: ServerMessages,
  onProgress: (progress: Progress | null) => void,
): (name: string, payload: object, reply?: (answer: Answer) => void) => void {
  let receiver = new PartReceiver()
  /** Null while disconnected, and with a server that takes no parts. */
  let sender: PartSender | null = null
  let reported: Progress | null = null

  function report(): void {
    const progress = sender && (receiver.progress ?? sender.progress)
    if (progress === reported) return
    reported = progress
    onProgress(progress)
  }

  socket.on('parts-accepted', (timeoutMs) => {
    receiver = new PartReceiver()
    sender = new PartSender({
      clock: systemClock,
      timeoutMs,
      sendPart: (part, acknowledged) => socket.emit('part', part, acknowledged),
      onProgress: report,
    })
  })
  socket.on('part', (part, acknowledge) => {
    if (receiver.add(part)) acknowledge()
    else socket.io.engine.close()
    report()
  })
  socket.on('disconnect', () => {
    sender = null
    report()
  })

  function deliver(listener: Listener | undefined, own: unknown[]): void {
    // A message that this release does not know still uses up its parts.
    const args = receiver.argsOf(own)
    listener?.(...args)
    report()
  }
  const listeners = new Map<string, Listener>(Object.entries(messages))
  socket.onAny((name, ...args) => {
    if (name !== 'part' && name !== 'parts-accepted') deliver(listeners.get(name), args)
  })

  return (name, payload, reply) => {
    const acknowledgement = reply ? [(...args: unknown[]): void => deliver(reply as Listener, args)] : []
    const emit: Listener = (...args) => socket.emit(name, ...args, ...acknowledgement)
    if (sender && !URGENT.has(name)) sender.send([payload], emit)
    else emit(payload)
  }
}
