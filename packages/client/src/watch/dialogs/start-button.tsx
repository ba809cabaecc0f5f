import type { Answer } from '@mazemates/protocol/answer'
import { LoaderCircle, Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'

interface StartButtonProps {
  label: string
  disabled: boolean
  send(): Promise<Answer>
  onStarted(): void
}

export function StartButton({ label, disabled, send, onStarted }: StartButtonProps): JSX.Element {
  const [isBusy, setBusy] = useState(false)
  async function start(): Promise<void> {
    if (isBusy) return
    setBusy(true)
    if ((await send()).ok) onStarted()
    setBusy(false)
  }
  return (
    <Button
      class="watch-solve"
      variant="primary"
      icon={isBusy ? LoaderCircle : Play}
      disabled={disabled}
      aria-busy={isBusy}
      onClick={start}
    >
      {label}
    </Button>
  )
}
