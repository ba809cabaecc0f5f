import type { ComponentChildren, JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { WorldName } from '../board/worlds.ts'
import { fullScreenItem, WorldFrame } from '../race/party/world-frame.tsx'
import type { MenuItem } from '../ui/menu.tsx'
import '../race/party/round-screen.css'
import './alone.css'

export function worldFor({ fog, terrain }: { fog?: boolean; terrain?: boolean }): WorldName {
  return fog ? 'night' : terrain ? 'ruin' : 'garden'
}

interface AloneFrameProps {
  world: WorldName
  title: string
  menu: readonly (MenuItem | false)[]
  children: ComponentChildren
}

/** The whole page, in a world's colour. */
export function AloneFrame({ world, title, menu, children }: AloneFrameProps): JSX.Element {
  useEffect(() => {
    document.title = `${title} · Mazemates`
  }, [title])
  return (
    <main class="alone" tabIndex={-1}>
      <WorldFrame world={world} class="fills" menu={[...menu, fullScreenItem()]}>
        {children}
      </WorldFrame>
    </main>
  )
}
