import { History, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { Button, IconButton } from '../../ui/button.tsx'
import { keptVersion } from './news.ts'

/** Stays on the board, since the next sentence replaces the one in the message line. */
export function KeptNotice({ onOpen }: { onOpen(): void }): JSX.Element | null {
  if (!keptVersion.value) return null
  function dismiss(): void {
    keptVersion.value = null
  }
  return (
    <div class="build-kept">
      <p>Your work did not reach this maze, but it is kept.</p>
      <Button icon={History} aria-haspopup="dialog" onClick={onOpen}>
        Show it
      </Button>
      <IconButton icon={X} label="Not now" variant="ghost" onClick={dismiss} />
    </div>
  )
}
