import { useEffect } from 'preact/hooks'

/**
 * A screen that goes takes its focused control with it. Whenever `screen` changes, this gives a focus that nothing holds
 * to the game, so that Tab and a screen reader go on from there. An embedded game takes none from the page around it.
 */
export function useScreenFocus(screen: unknown): void {
  useEffect(() => {
    if (document.activeElement !== document.body || !document.hasFocus()) return
    document.querySelector<HTMLElement>('#activity, main.alone')?.focus({ preventScroll: true })
  }, [screen])
}
