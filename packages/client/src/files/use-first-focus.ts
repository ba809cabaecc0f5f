import type { RefObject } from 'preact'
import { useEffect, useRef } from 'preact/hooks'

/** For the button that a new step of the import dialog leads to. Someone who is typing in a field keeps the focus. */
export function useFirstFocus(): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (!document.activeElement?.matches('input')) button.current?.focus()
  }, [])
  return button
}
