import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomLink } from '@mazemates/protocol/links'
import { JoinError } from '@mazemates/sdk/join-room'
import { LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { preloadRenderer } from '../board/renderer-choice.ts'
import { forgetRoom } from '../home/recent-rooms.ts'
import { DeadEnd } from './dead-end.tsx'
import { Frame } from './frame.tsx'
import { type Session, SessionContext } from './session.ts'
import { transfer } from './transfer.ts'
import { TransferBar } from './transfer-bar.tsx'
import { visit } from './visit.ts'

/** After this long with nothing from the server, the page says that it is not answering. */
const SLOW_JOIN_MS = 6000
const NOT_ANSWERING = 'The server is not answering. Check your connection; this page keeps trying.'

export function RoomPage({ link }: { link: RoomLink }): JSX.Element {
  const [session, setSession] = useState<Session | null>(null)
  const [ending, setEnding] = useState<Refusal | null>(null)
  useLayoutEffect(() => {
    visit(link).then(
      (joined) => {
        joined.room.on('closed', setEnding)
        setSession(joined)
      },
      (error) => {
        if (!(error instanceof JoinError)) throw error
        if (error.code === 'no-room') forgetRoom(link.id)
        setEnding(refuse(error.code, error.message))
      },
    )
    // Last, since the choice of a renderer may take a while, and the socket can connect meanwhile.
    preloadRenderer()
  }, [link])
  if (ending) return <DeadEnd refusal={ending} />
  if (!session) return <Joining />
  return (
    <SessionContext.Provider value={session}>
      <Frame />
    </SessionContext.Provider>
  )
}

function Joining(): JSX.Element {
  const [isSlow, setSlow] = useState(false)
  const loading = transfer.value
  useEffect(() => {
    setSlow(false)
    const timer = setTimeout(() => setSlow(true), SLOW_JOIN_MS)
    return (): void => clearTimeout(timer)
  }, [loading])
  return (
    <main class="joining">
      <LoaderCircle class="spin" aria-hidden />
      <h1>Joining the room…</h1>
      {loading && <TransferBar {...loading} />}
      {loading && (
        <p class="transfer-percent" aria-hidden>
          {loading.percent}%
        </p>
      )}
      <p role="status">{isSlow ? NOT_ANSWERING : loading && 'Loading a big maze.'}</p>
    </main>
  )
}
