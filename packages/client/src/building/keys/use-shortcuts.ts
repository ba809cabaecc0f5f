import { useLayoutEffect } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { belongsToControl } from '../../ui/keys.ts'
import type { Editor } from '../drawing/editor.ts'
import { choose } from '../drawing/tools.ts'
import { type Shortcut, shortcutFor } from './shortcuts.ts'

const ZOOM_STEP = 1.5

/** What the shortcuts need from the rest of the tab. */
type Actions = Record<'cursor' | 'overlay' | 'help', () => void>

export function useShortcuts(editor: Editor, actions: Actions): void {
  const { room } = useSession()

  function perform(shortcut: Shortcut): unknown {
    switch (shortcut) {
      case 'undo':
      case 'redo':
        return editor.travel(shortcut)
      case 'zoom-in':
        return editor.board?.zoomBy(ZOOM_STEP)
      case 'zoom-out':
        return editor.board?.zoomBy(1 / ZOOM_STEP)
      case 'fit':
        return editor.board?.fit()
      case 'cursor':
      case 'overlay':
      case 'help':
        return actions[shortcut]()
      default:
        if (room.whyNot('lead')) return undefined
        editor.cancel()
        return choose(shortcut)
    }
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const shortcut = !belongsToControl(event) && shortcutFor(event)
      if (!shortcut) return
      event.preventDefault()
      perform(shortcut)
    }
    addEventListener('keydown', onKey)
    return (): void => removeEventListener('keydown', onKey)
  })
}
