import type { Answer } from '@mazemates/protocol/answer'
import { say } from '../room/message.ts'

/** Waits for the answer to something that `room.watch` sent, and says why if it was refused. */
export async function report<Sent extends Answer>(sending: Promise<Sent>): Promise<Sent> {
  const answer: Answer = await sending
  if (!answer.ok) say(answer.message, 'error')
  return answer as Sent
}
