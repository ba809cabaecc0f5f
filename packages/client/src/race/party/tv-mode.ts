import { signal } from '@preact/signals'

/** Whether this page is the big screen. It is kept in the history entry, so it survives a reload and affects no other window. */
export const isTv = signal<boolean>(history.state?.tv === true)

export function setTv(tv: boolean): void {
  isTv.value = tv
  history.replaceState({ ...history.state, tv }, '')
  if (!tv && document.fullscreenElement) void document.exitFullscreen()
}
