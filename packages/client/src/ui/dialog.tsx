import { X } from 'lucide-preact'
import type { ComponentChildren, JSX, RefObject } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { IconButton } from './button.tsx'
import { classes } from './classes.ts'

interface DialogProps {
  title: string
  wide?: boolean
  /** The buttons at the bottom. */
  actions?: ComponentChildren
  children: ComponentChildren
  onClose(): void
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, wide, actions, children, onClose }: DialogProps): JSX.Element {
  return (
    <dialog ref={useModal(onClose)} class={classes('dialog', wide && 'wide')} aria-label={title}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" variant="ghost" onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  )
}

/** Keeps a `<dialog>` open while its component is mounted. A press outside it closes it, as Escape does. */
export function useModal(onClose: () => void): RefObject<HTMLDialogElement | null> {
  const ref = useRef<HTMLDialogElement>(null)
  const close = useRef(onClose)
  close.current = onClose
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement
    const opener = document.activeElement
    // The press must start outside too, because dragging a selection out of a field also ends in a click outside.
    let pressedOutside = false
    dialog.addEventListener('pointerdown', ({ clientX: x, clientY: y, target }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect()
      pressedOutside = target === dialog && (x < left || x > right || y < top || y > bottom)
    })
    dialog.addEventListener('click', ({ target }) => {
      if (pressedOutside && target === dialog) close.current()
    })
    // Escape fires `cancel` at once, but not in every case. Its `close` comes a frame later, when the user may have
    // opened the dialog anew.
    for (const type of ['cancel', 'close']) {
      dialog.addEventListener(type, ({ target }) => {
        if (target === dialog && dialog.isConnected) close.current()
      })
    }
    dialog.showModal()
    // The browser gives the focus back only when a dialog is closed, not when it is removed.
    return (): void => {
      if (dialog.open && opener instanceof HTMLElement) queueMicrotask(() => opener.focus())
    }
  }, [])
  return ref
}

/** Focuses a button when it appears, as in a new step of a dialog, unless the user is typing in a field. */
export function useFirstFocus(): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (!document.activeElement?.matches('input')) button.current?.focus()
  }, [])
  return button
}
