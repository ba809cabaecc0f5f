import type { Answer } from '@mazemates/protocol/answer'
import type { Work } from '@mazemates/protocol/exercises/state'
import { signal } from '@preact/signals'
import { useEffect } from 'preact/hooks'
import { sayIfRefused } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { onWindow } from '../ui/listen.ts'

/** Null until the server has answered. */
const ownWork = signal<readonly Work[] | null>(null)

/** Your work on every exercise. Another tab or device may have changed it, so it is asked for whenever you come back. */
export function useOwnWork(): readonly Work[] | null {
  const { room, isConnected } = useSession()
  useEffect(() => {
    if (!isConnected.value) return undefined
    async function ask(): Promise<void> {
      const answer = await room.send('get-work', {})
      if (answer.ok) ownWork.value = answer.work
    }
    void ask()
    return onWindow('focus', ask)
  }, [room, isConnected.value])
  return ownWork.value
}

/** Waits for the answer to a start or a hand-in, and shows the work as it then stands. Returns why it was refused, or null. */
export async function showWork(sending: Promise<Answer<{ work: Work }>>): Promise<string | null> {
  const answer = await sayIfRefused(sending)
  if (!answer.ok) return answer.message
  ownWork.value = [...(ownWork.value ?? []).filter(({ exercise }) => exercise !== answer.work.exercise), answer.work]
  return null
}
