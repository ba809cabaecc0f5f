import { liveMatch } from '@mazemates/protocol/match/state'
import { TABS } from '@mazemates/protocol/people/seat'
import { liveRound } from '@mazemates/protocol/race/state'
import { openQuestion } from '@mazemates/protocol/watch/state'
import type { Session } from './session.ts'

/**
 * Opens the tab of a match, a race, a playback or a question as it starts, the same tab as before on a reload,
 * the tab that the link names, and otherwise the host's tab.
 */
export function followActivity(session: Session): void {
  const { room, tab, liveTab, showTab } = session
  const live = liveTab.peek()
  let question = openQuestion(room.state.watch)?.id
  const urgent = live === 'race' || question !== undefined ? live : null
  const hosts = room.state.seats.filter(({ id, role }) => role === 'host' && id !== room.me.id)
  const host = hosts.find(({ presence }) => presence === 'here') ?? hosts.find(({ presence }) => presence === 'away')
  const linked = TABS.find((name) => name === new URLSearchParams(location.search).get('tab'))
  showTab(urgent ?? history.state?.tab ?? linked ?? live ?? host?.tab ?? (room.state.race.round ? 'race' : 'build'))
  // A host's tab is sent only while connected. Offline, the waiting command would count as unsaved work.
  const isHosting = session.select(({ status }) => !room.whyNot('run') && status === 'connected')
  function sendTab(): void {
    // An earlier change of tab may still be on its way.
    const mayDiffer = room.me.tab !== tab.peek() || room.pending > 0
    if (isHosting.peek() && mayDiffer) void room.send('set-tab', { tab: tab.peek() })
  }
  tab.subscribe((shown) => {
    history.replaceState({ ...history.state, tab: shown }, '')
    sendTab()
  })
  isHosting.subscribe(sendTab)

  // Starts are detected from the state, because a client that was offline at that moment gets no event.
  let raceMaze = liveRound(room.state)?.maze.id
  let match = liveMatch(room.state)?.startedAt
  let playback = room.state.watch.playback?.id
  room.on('change', () => {
    const round = liveRound(room.state)
    const started = liveMatch(room.state)?.startedAt
    const playing = room.state.watch.playback?.id
    const asked = openQuestion(room.state.watch)?.id
    if ((round && round.maze.id !== raceMaze) || (started !== undefined && started !== match)) {
      focusActivity()
      showTab('race')
    } else if (asked !== undefined && asked !== question) {
      focusActivity()
      showTab('watch')
    } else if (playing !== undefined && playing !== playback) showTab('watch')
    raceMaze = round?.maze.id
    match = started
    playback = playing
    question = asked
  })
}

/** An open dialog or a focused control would keep keys and taps from the board. */
function focusActivity(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close()
  document.getElementById('activity')?.focus()
}
