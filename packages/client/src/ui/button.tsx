import type { LucideIcon } from 'lucide-preact'
import type { ButtonHTMLAttributes, JSX } from 'preact'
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
