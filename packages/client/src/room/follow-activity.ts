import { liveRound } from '@mazemates/protocol/race/state'
import type { Session } from './session.ts'

/** Opens the tab of a race or a playback as it starts, and the same tab as before on a reload. */
export function followActivity({ room, tab, liveTab, showTab }: Session): void {
  const live = liveTab.peek()
  showTab(live === 'race' ? live : (history.state?.tab ?? live ?? (room.state.race.round ? 'race' : 'build')))
  tab.subscribe((shown) => history.replaceState({ ...history.state, tab: shown }, ''))

  room.on('event', ({ type }) => {
    if (type === 'playback-started') showTab('watch')
  })
  // Read from the state, since one who was cut off at the start hears no event.
  let raceMaze = liveRound(room.state)?.maze.id
  let wasPlaying = room.state.watch.playback !== null
  room.on('change', () => {
    const round = liveRound(room.state)
    const playing = room.state.watch.playback !== null
    if (round && round.maze.id !== raceMaze) {
      clearTheWay()
      showTab('race')
    } else if (playing && !wasPlaying) showTab('watch')
    raceMaze = round?.maze.id
    wasPlaying = playing
  })
}

/** An open dialog or a focused control would keep a racer's keys from the race. */
function clearTheWay(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close()
  document.getElementById('activity')?.focus()
}
