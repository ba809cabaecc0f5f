import { Redo2, Undo2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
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
  useEffect(() => void editor.askForSteps(), [editor, isConnected])
  useEffect(
    () =>
      room.on('event', (event) => {
        // Someone else's edit can only take away a redo.
        const matters = event.type === 'edited' && (event.by === room.me.id || editor.steps.peek().redo)
        if (matters || event.type === 'maze-replaced') void editor.askForSteps()
      }),
    [room, editor],
  )

  return (
    <>
      {WAYS.map(({ way, label, icon }) => (
        <IconButton
          key={way}
          variant="ghost"
          icon={icon}
          label={label}
          aria-disabled={!editor.steps.value[way]}
          onClick={(): Promise<void> => editor.travel(way)}
        />
      ))}
    </>
  )
}
