import { X } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { IconButton } from '../ui/button.tsx'
import { belongsToControl } from '../ui/keys.ts'
import { onWindow } from '../ui/listen.ts'

interface HeadingProps {
  title: string
  /** Beside the title. */
  children?: ComponentChildren
  leaveLabel?: string
  onLeave(): void
}

/** The top of each of an exercise's screens, with the way out, which Escape takes too. */
export function Heading({ title, children, leaveLabel = 'Back to the room', onLeave }: HeadingProps): JSX.Element {
  useLayoutEffect(
    () =>
      onWindow('keydown', (event) => event.key === 'Escape' && !event.repeat && !belongsToControl(event) && onLeave()),
    [onLeave],
  )
  return (
    <div class="exercise-heading">
      <h2>{title}</h2>
      {children}
      <IconButton variant="ghost" icon={X} label={leaveLabel} onClick={onLeave} />
    </div>
  )
}
