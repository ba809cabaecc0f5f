import { signal } from '@preact/signals'
import { say } from '../../room/message.ts'
import { leaveFullScreen } from '../../ui/full-screen.ts'
import { rememberInTab } from '../../ui/storage.ts'

const KEYS = 'Page Down and Page Up step. Space plays, Q asks the room, B blanks, and Escape leaves.'

/** Stored in this browser tab's history entry, so that it survives a reload and affects no other window. */
export const isProjecting = signal<boolean>(history.state?.projecting === true)

/** A presenter's black screen. */
export const isBlank = signal(false)

/** In the projector view every playback starts paused, so that the class sees nothing early. */
export function playsAtOnce(): boolean {
  return !isProjecting.value
}

export function setProjecting(projecting: boolean): void {
  isProjecting.value = projecting
  isBlank.value = false
  rememberInTab({ projecting })
  say(projecting ? KEYS : 'You left the projector view.')
  if (!projecting) leaveFullScreen()
}
