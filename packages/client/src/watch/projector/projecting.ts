import { signal } from '@preact/signals'
import { say } from '../../room/message.ts'

/** Kept with this tab's history, so that a reload leaves the projector as it was and changes no other window. */
export const isProjecting = signal<boolean>(history.state?.projecting === true)

/** A presenter's black screen. */
export const isBlank = signal(false)

export function setProjecting(projecting: boolean): void {
  isProjecting.value = projecting
  isBlank.value = false
  history.replaceState({ ...history.state, projecting }, '')
  if (projecting) say('Page Down and Page Up step. Space plays, Q asks the room, B blanks, and Escape leaves.')
  else if (document.fullscreenElement) void document.exitFullscreen()
}
