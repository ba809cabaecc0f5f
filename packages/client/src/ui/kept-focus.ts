import { isFramed } from './is-framed.ts'

let watching: MutationObserver | undefined

function holdersOf({ parentElement: parent }: HTMLElement): HTMLElement[] {
  return parent ? [parent, ...holdersOf(parent)] : []
}

function watchControl(): void {
  const control = document.activeElement
  watching?.disconnect()
  if (!(control instanceof HTMLElement)) return
  const holders = holdersOf(control)
  watching = new MutationObserver(() => {
    if (control.isConnected && !control.matches(':disabled')) return
    watching?.disconnect()
    const hasMovedOn = document.activeElement !== control && document.activeElement !== document.body
    // An embedded game takes no focus from the page around it.
    if (hasMovedOn || (isFramed && !document.hasFocus())) return
    const holder = holders.find((each) => each.isConnected && each.matches('[tabindex], dialog[open]'))
    const next = holder ?? document.querySelector<HTMLElement>('#activity, main.alone')
    next?.focus({ preventScroll: true })
  })
  watching.observe(control, { attributeFilter: ['disabled'] })
  for (const holder of holders) watching.observe(holder, { childList: true })
}

/**
 * When the control that has the focus is removed or disabled, the nearest part around it takes the focus, so
 * that Tab and a screen reader go on from there.
 */
export function keepFocus(): void {
  addEventListener('focusin', watchControl)
}
