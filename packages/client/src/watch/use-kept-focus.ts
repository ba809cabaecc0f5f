import { useLayoutEffect } from 'preact/hooks'
import { onWindow } from '../ui/listen.ts'

/** One for the page, since it must outlast a screen that takes the focused control with it. */
let watching: MutationObserver | undefined

function holdersOf({ parentElement: parent }: HTMLElement): HTMLElement[] {
  return parent ? [parent, ...holdersOf(parent)] : []
}

function watchControl(): void {
  const control = document.activeElement
  watching?.disconnect()
  if (!(control instanceof HTMLElement && control.matches(':focus-visible'))) return
  const holders = holdersOf(control)
  watching = new MutationObserver(() => {
    if (control.isConnected && !control.matches(':disabled')) return
    watching?.disconnect()
    if (document.activeElement !== control && document.activeElement !== document.body) return
    const holder = holders.find((each) => each.isConnected && each.matches('[tabindex], dialog[open]'))
    const next = holder ?? document.getElementById('activity')
    next?.focus({ preventScroll: true })
  })
  watching.observe(control, { attributeFilter: ['disabled'] })
  for (const holder of holders) watching.observe(holder, { childList: true })
}

/** When the control that has the keyboard's focus is removed or disabled, the nearest part around it takes the focus. */
export function useKeptFocus(): void {
  useLayoutEffect(() => {
    // A part of the screen may have taken the focus already.
    if (document.activeElement !== document.body) watchControl()
    return onWindow('focusin', watchControl)
  }, [])
}
