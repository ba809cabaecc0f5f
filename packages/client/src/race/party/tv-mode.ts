import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import { useSession } from '../../room/session.ts'
import { leaveFullScreen } from '../../ui/full-screen.ts'
import { recall, remember, rememberInTab } from '../../ui/storage.ts'

/** The name of a window that was opened to be the big screen. */
const TV_WINDOW = 'mazemates-tv'

/** Whether this page is the big screen. It is kept in the history entry, so it survives a reload and affects no other window. */
export const isTv = signal<boolean>(history.state?.tv ?? window.name === TV_WINDOW)

/** The seat that this page calls "you". The big screen is everyone's, so it has none. */
export function useViewer(): number | null {
  const { me } = useSession()
  return isTv.value ? null : me.value.id
}

/** A player whose page is the big screen is dealt no corner, until they leave it. */
export function setTv(room: Room, tv: boolean): void {
  const isPlaying = !room.whyNot('play') && !room.state.match.setup.onlookers.includes(room.me.id)
  if (tv ? isPlaying : history.state?.playedBeforeTv) void room.send('set-playing', { isPlaying: !tv })
  rememberInTab({ tv, playedBeforeTv: tv && isPlaying })
  isTv.value = tv
  if (!tv) leaveFullScreen()
}

/** Opens the watch link as the big screen, so that this window can go on playing. Returns false if the browser forbids it. */
export function openTvWindow(room: Room, watchLink: string): boolean {
  keepTvCode(room, room.invitation.code)
  const url = Object.assign(new URL(watchLink), { search: 'tab=race' })
  return open(url, TV_WINDOW, 'popup,width=1280,height=720') !== null
}

/** The server tells a spectator no code. So a big screen gets it through this browser's storage, which no link carries. */
export function keepTvCode({ id }: Room, code: string | null): void {
  remember(`tv-code.${id}`, code)
}

export function keptTvCode({ id }: Room): string | null {
  return recall<string | null>(`tv-code.${id}`, null)
}
