import type { Answer } from '@mazemates/protocol/answer'
import { useEffect, useState } from 'preact/hooks'
import { onWindow } from '../ui/listen.ts'

interface Entering<Way> {
  /** The way in that was chosen, from the press until this page has gone. */
  readonly busy: Way | null
  readonly problem: string | null
  enter(way: Way, ask: () => Promise<Answer<{ link: string }>>): Promise<void>
}

/** Asks the server for a room's link, and goes there. */
export function useEntering<Way extends string>(): Entering<Way> {
  const [busy, setBusy] = useState<Way | null>(null)
  const [problem, setProblem] = useState<string | null>(null)

  async function enter(way: Way, ask: () => Promise<Answer<{ link: string }>>): Promise<void> {
    if (busy) return
    setBusy(way)
    setProblem(null)
    const answer = await ask()
    // It stays busy while the room's page loads, so that a second press makes no second room.
    if (answer.ok) return goTo(answer.link)
    setBusy(null)
    setProblem(answer.message)
  }

  // Back from the room, a browser may show this page as it was left.
  useEffect(() => onWindow('pageshow', ({ persisted }) => persisted && setBusy(null)), [])

  return { busy, problem, enter }
}

/** A dead end may be at the very link that is asked for, and a browser loads nothing for a link that it is already at. */
function goTo(link: string): void {
  if (link === location.href) location.reload()
  else location.assign(link)
}
