import { Redo2, Undo2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { useRoomValue, useSession } from '../room/session.ts'
import { IconButton } from '../ui/button.tsx'
import type { Editor } from './drawing/editor.ts'

const WAYS = [
  { way: 'undo', label: 'Undo', icon: Undo2 },
  { way: 'redo', label: 'Redo', icon: Redo2 },
] as const

/** Greyed out with nothing to do. They stay focusable, so that undoing the last step does not drop the focus. */
export function UndoButtons({ editor }: { editor: Editor }): JSX.Element {
  const { room } = useSession()
  const isConnected = useRoomValue(({ status }) => status === 'connected')
  const [has, setHas] = useState({ undo: false, redo: false })

  async function ask(): Promise<void> {
    if (room.status !== 'connected') return
    const answer = await room.send('get-undo', {})
    if (answer.ok) setHas(answer)
  }
  useEffect(() => {
    // Strokes made offline can be undone too, and only the server can tell.
    if (isConnected) void ask()
    else setHas({ undo: true, redo: true })
  }, [isConnected])
  useEffect(
    () =>
      room.on('event', (event) => {
        if (event.type === 'maze-replaced' || (event.type === 'edited' && event.by === room.me.id)) void ask()
      }),
    [room],
  )

  return (
    <>
      {WAYS.map(({ way, label, icon }) => (
        <IconButton
          key={way}
          variant="ghost"
          icon={icon}
          label={label}
          aria-disabled={!has[way]}
          onClick={(): Promise<void> => editor.travel(way).then(ask)}
        />
      ))}
    </>
  )
}
