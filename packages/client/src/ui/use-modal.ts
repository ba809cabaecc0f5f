import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** Keeps a `<dialog>` open while its component is mounted. A press outside it closes it, as Escape does. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const ref = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement
    const opener = document.activeElement
    // A selection that is dragged out of a field also ends in a click outside.
    let pressedOutside = false
    dialog.addEventListener('pointerdown', ({ clientX: x, clientY: y, target }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect()
      pressedOutside = target === dialog && (x < left || x > right || y < top || y > bottom)
    })
    dialog.addEventListener('click', ({ target }) => {
      if (pressedOutside && target === dialog) dialog.close()
    })
    dialog.showModal()
    // The browser gives the focus back only when a dialog is closed, not when it is removed.
    return (): void => {
      if (dialog.open && opener instanceof HTMLElement) queueMicrotask(() => opener.focus())
    }
  }, [])
  return ref
}
