import { useLayoutEffect } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { belongsToControl } from '../../ui/keys.ts'
import { onWindow } from '../../ui/listen.ts'
import type { Editor } from '../drawing/editor.ts'
import { choose, chooseCost, isChoice, isChosen } from '../drawing/tools.ts'
import { type Action, shortcutFor } from './shortcuts.ts'

export function useShortcuts(editor: Editor, tabActions: Record<'cursor' | 'overlay' | 'help', () => void>): void {
  const { room } = useSession()
  const actions: Record<Action, () => unknown> = {
    ...tabActions,
    undo: () => editor.undoOrRedo('undo'),
    redo: () => editor.undoOrRedo('redo'),
    'zoom-in': () => editor.board?.zoom('in'),
    'zoom-out': () => editor.board?.zoom('out'),
    fit: () => editor.board?.fit(),
  }

  function onKey(event: KeyboardEvent): void {
    const shortcut = !belongsToControl(event) && shortcutFor(event, isChosen('terrain'))
    if (!shortcut) return
    event.preventDefault()
    if (typeof shortcut === 'string' && !isChoice(shortcut)) actions[shortcut]()
    else if (!room.whyNot('edit')) {
      editor.cancel()
      if (typeof shortcut === 'number') chooseCost(shortcut)
      else choose(shortcut)
    }
  }
  useLayoutEffect(() => onWindow('keydown', onKey))
}
