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

/** With nothing to undo or redo, a button is grey but stays focusable, so that the last undo does not drop the focus. */
export function UndoButtons({ editor }: { editor: Editor }): JSX.Element {
  const { room, work, isConnected } = useSession()
  const here = { undo: useRoomValue(() => work.canUndo), redo: useRoomValue(() => work.canRedo) }
  useEffect(() => void editor.refreshUndoState(), [editor, isConnected.value])
  useEffect(
    () =>
      room.on('event', (event) => {
        // Someone else's edit can change my buttons in only one way: it may take away my redo.
        const matters = event.type === 'edited' && (event.by === room.me.id || editor.undoState.peek().redo)
        if (matters || event.type === 'maze-replaced') void editor.refreshUndoState()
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
          aria-disabled={!here[way] && !editor.undoState.value[way]}
          onClick={(): Promise<void> => editor.undoOrRedo(way)}
        />
      ))}
    </>
  )
}
