import { liveMatch } from '@mazemates/protocol/match/state'
import { isOwner, type Seat, TABS } from '@mazemates/protocol/people/seat'
import { leaderOf } from '@mazemates/protocol/powers'
import { liveRound } from '@mazemates/protocol/race/state'
import { findSeat, type RoomState } from '@mazemates/protocol/state'
import { openQuestion } from '@mazemates/protocol/watch/state'
import { markTeachingRoom } from '../lessons/teaching-room.ts'
import { rememberInTab } from '../ui/storage.ts'
import type { Session } from './session.ts'

/**
 * Opens the tab of a race, a match, a playback, a question or a slide as it starts, the same tab as before on a reload,
 * the tab that the link names, and otherwise the host's tab. For a lone host, that is the one that they last opened.
 */
export function followActivity(session: Session): void {
  const { room, tab, liveTab, showTab } = session
  const live = liveTab.peek()
  let question = openQuestion(room.state.watch)?.id
  const urgent = live === 'race' || question !== undefined ? live : null
  const hosts = room.state.seats.filter(({ id, role }) => role === 'host' && id !== room.me.id)
  const host = hosts.find(({ presence }) => presence === 'here') ?? hosts.find(({ presence }) => presence === 'away')
  const linked = TABS.find((name) => name === new URLSearchParams(location.search).get('tab'))
  if (linked === 'watch' && !room.whyNot('host')) markTeachingRoom(room)
  const hostsTab = host?.tab ?? room.me.tab
  showTab(urgent ?? history.state?.tab ?? linked ?? live ?? hostsTab ?? (room.state.race.round ? 'race' : 'build'))
  // A host's tab is sent only while connected. Offline, the waiting command would count as unsaved work.
  const isHosting = session.select(({ status }) => !room.whyNot('run') && status === 'connected')
  function sendTab(): void {
    // An earlier change of tab may still be on its way.
    const mayDiffer = room.me.tab !== tab.peek() || room.pending > 0
    if (isHosting.peek() && mayDiffer) void room.send('set-tab', { tab: tab.peek() })
  }
  tab.subscribe((shown) => {
    rememberInTab({ tab: shown })
    sendTab()
  })
  isHosting.subscribe(sendTab)

  // Starts are detected from the state, because a client that was offline at that moment gets no event.
  let raceMaze = liveRound(room.state)?.maze.id
  let matchWasOn = isMatchOn(room.state)
  let playback = room.state.watch.playback?.id
  let turn = room.lesson.slide?.turn
  room.on('change', () => {
    const round = liveRound(room.state)
    const playing = room.state.watch.playback
    const asked = openQuestion(room.state.watch)?.id
    if ((round && round.maze.id !== raceMaze) || (isMatchOn(room.state) && !matchWasOn)) {
      focusActivity()
      showTab('race')
    } else if (asked !== undefined && asked !== question && isCalledBy(session, leaderOf(room.state))) {
      focusActivity()
      showTab('watch')
    } else if (playing && playing.id !== playback && isCalledBy(session, findSeat(room.state, playing.leader)))
      showTab('watch')
    else if (room.lesson.slide && room.lesson.slide.turn !== turn) showTab('watch')
    turn = room.lesson.slide?.turn
    raceMaze = round?.maze.id
    matchWasOn = isMatchOn(room.state)
    playback = playing?.id
    question = asked
  })
}

/** Only an owner calls someone away from an exercise. A classmate's solve, run or question does not. */
function isCalledBy({ exercise }: Session, caller: Seat | null | undefined): boolean {
  return exercise.peek() === null || Boolean(caller && isOwner(caller))
}

/** A paused match lets people use the other tabs, and calls them back when it is resumed. */
function isMatchOn(state: RoomState): boolean {
  return liveMatch(state)?.isPaused === false
}

/** An open dialog or a focused control would keep keys and taps from the board. */
export function focusActivity(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close()
  document.getElementById('activity')?.focus()
}
