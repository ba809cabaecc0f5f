import { LoaderCircle, type LucideIcon } from 'lucide-preact'
import type { ButtonHTMLAttributes, JSX } from 'preact'
import { useState } from 'preact/hooks'
import { classes } from './classes.ts'

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'role' | 'icon'> {
  variant?: 'primary' | 'ghost' | 'danger'
  icon?: LucideIcon
  /** For a button that stays down, such as a tool. */
  pressed?: boolean
  large?: boolean
  class?: string
}

export function Button({ variant, icon: Icon, pressed, large, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      {...rest}
      class={classes('button', variant, large && 'large', rest.class)}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  )
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): JSX.Element {
  return <Button aria-label={label} title={label} {...rest} class={classes('icon-only', rest.class)} />
}

/** Spins, and ignores presses, until `send` resolves. A second press would make the server start a long job again. */
export function BusyButton({ send, icon, ...button }: ButtonProps & { send(): Promise<unknown> }): JSX.Element {
  const [busy, setBusy] = useState(false)
  async function press(): Promise<void> {
    if (busy) return
    setBusy(true)
    await send()
    setBusy(false)
  }
  return <Button {...button} icon={busy ? LoaderCircle : icon} aria-busy={busy} onClick={press} />
}
