import { LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Button, type ButtonProps } from './button.tsx'

/** Spins, and ignores presses, until `send` resolves. A second press would make the server start a long job again. */
export function BusyButton({ send, icon, ...button }: ButtonProps & { send(): Promise<unknown> }): JSX.Element {
  const [busy, setBusy] = useState(false)
  async function press(): Promise<void> {
    if (busy) return
    setBusy(true)
    await send()
    setBusy(false)
  }
  return <Button {...button} icon={busy && icon ? LoaderCircle : icon} aria-busy={busy} onClick={press} />
}
