import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomLink } from '@mazemates/protocol/links'
import { JoinError } from '@mazemates/sdk/join-room'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { forgetRoom } from '../home/recent-rooms.ts'
import { DeadEnd } from './dead-end.tsx'
import { Frame } from './frame.tsx'
import { Joining } from './joining.tsx'
import { type Session, SessionContext } from './session.ts'
import { visit } from './visit.ts'

export function RoomPage({ link }: { link: RoomLink }): JSX.Element {
  const [session, setSession] = useState<Session | null>(null)
  const [ending, setEnding] = useState<Refusal | null>(null)
  useLayoutEffect(() => {
    // The board travels while we join. If it fails, the tab says so when it asks for it.
    import('../board/board.ts').catch(() => {})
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
  }, [link])
  if (ending) return <DeadEnd refusal={ending} />
  if (!session) return <Joining />
  return (
    <SessionContext.Provider value={session}>
      <Frame />
    </SessionContext.Provider>
  )
}
