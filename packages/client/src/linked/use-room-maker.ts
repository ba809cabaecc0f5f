import type { Tab } from '@mazemates/protocol/people/seat'
import { useEffect, useState } from 'preact/hooks'
import { makeRoomFrom } from '../room/api.ts'
import { useEntering } from '../room/use-entering.ts'
import { isFramed } from '../ui/is-framed.ts'

/** In the address of a tab that a frame has opened to make the room. Its value is the room's first tab. */
const QUERY = 'make-room'

/** For this long after a frame opens a tab, another press is taken for part of the first. */
const NEW_TAB_MS = 1500

export interface RoomMaker {
  readonly isBusy: boolean
  readonly problem: string | null
  make(tab: Tab): void
}

/** Makes a room of this page's maze, and goes there. A frame leaves that to a new tab, so it never learns a room's keys. */
export function useRoomMaker(): RoomMaker {
  const { busy, problem, enter } = useEntering<Tab>()
  const [isOpeningTab, setOpeningTab] = useState(false)
  const isBusy = busy !== null || isOpeningTab

  function makeHere(tab: Tab): Promise<void> {
    return enter(tab, () => makeRoomFrom(location.href, tab))
  }

  function make(tab: Tab): void {
    if (isBusy) return
    if (!isFramed) return void makeHere(tab)
    setOpeningTab(true)
    open(`${location.pathname}?${QUERY}=${tab}${location.hash}`, '_blank', 'noopener')
    setTimeout(() => setOpeningTab(false), NEW_TAB_MS)
  }

  useEffect(() => {
    const asked = new URLSearchParams(location.search).get(QUERY)
    if (asked && !isFramed) {
      history.replaceState(null, '', location.pathname + location.hash)
      void makeHere(asked === 'watch' ? 'watch' : 'build')
    }
  }, [])

  return { isBusy, problem, make }
}
