import { LoaderCircle, RefreshCw } from 'lucide-preact'
import type { JSX } from 'preact'
import { Notice } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import type { PlaybackAnimation } from '../animation.ts'
import './stage.css'

/** Floats over the board until the steps are worked out. */
export function RecordingStatus({ animation }: { animation: PlaybackAnimation }): JSX.Element | null {
  const failure = animation.failure.value
  if (animation.playbacks.value.length > 0) return null
  if (!failure) {
    return (
      <p class="watch-wait">
        <LoaderCircle class="spin" aria-hidden />
        Working out the steps
      </p>
    )
  }
  return (
    <div class="watch-wait failed">
      <Notice tone="error">{failure}</Notice>
      <Button onClick={(): Promise<void> => animation.record()}>Try again</Button>
      <Button variant="primary" icon={RefreshCw} onClick={(): void => location.reload()}>
        Reload
      </Button>
    </div>
  )
}
