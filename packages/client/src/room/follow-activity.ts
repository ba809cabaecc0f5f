import { liveRound } from '@mazemates/protocol/race/state'
import { openQuestion } from '@mazemates/protocol/watch/state'
import type { Session } from './session.ts'

/**
 * Opens the tab of a race, a playback or a question as it starts, the same tab as before on a reload,
 * and the host's tab for a newcomer.
 */
export function followActivity({ room, tab, liveTab, showTab }: Session): void {
  const live = liveTab.peek()
  let question = openQuestion(room.state.watch)?.id
  const urgent = live === 'race' || question !== undefined ? live : null
  const host = room.state.seats.find(
    ({ id, role, presence }) => role === 'host' && presence !== 'gone' && id !== room.me.id,
  )
  showTab(urgent ?? history.state?.tab ?? live ?? host?.tab ?? (room.state.race.round ? 'race' : 'build'))
  tab.subscribe((shown) => {
    history.replaceState({ ...history.state, tab: shown }, '')
    // Not while cut off, when it would count as unsaved work.
    if (room.me.role === 'host' && room.status === 'connected') void room.send('set-tab', { tab: shown })
  })

  room.on('event', ({ type }) => {
    if (type === 'playback-started') showTab('watch')
  })
  // Read from the state, since one who was cut off at the start hears no event.
  let raceMaze = liveRound(room.state)?.maze.id
  let wasPlaying = room.state.watch.playback !== null
  room.on('change', () => {
    const round = liveRound(room.state)
    const playing = room.state.watch.playback !== null
    const asked = openQuestion(room.state.watch)?.id
    if (round && round.maze.id !== raceMaze) {
      clearTheWay()
      showTab('race')
    } else if (asked !== undefined && asked !== question) {
      clearTheWay()
      showTab('watch')
    } else if (playing && !wasPlaying) showTab('watch')
    raceMaze = round?.maze.id
    wasPlaying = playing
    question = asked
  })
}

/** An open dialog or a focused control would keep keys and taps from the board. */
function clearTheWay(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close()
  document.getElementById('activity')?.focus()
}
