import { X } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import { IconButton } from './button.tsx'
import { classes } from './classes.ts'
import { useModal } from './use-modal.ts'

interface DialogProps {
  title: string
  wide?: boolean
  /** Buttons for its foot. */
  actions?: ComponentChildren
  children: ComponentChildren
  onClose(): void
}

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, actions, children, onClose }: DialogProps): JSX.Element {
  return (
    <dialog ref={useModal()} class={classes('dialog', wide && 'wide')} aria-label={title} onClose={onClose}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" variant="ghost" onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  )
}
