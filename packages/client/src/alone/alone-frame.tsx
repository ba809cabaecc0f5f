import type { Course } from '@mazemates/model/alone/course'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { WorldName } from '../board/worlds.ts'
import { fullScreenItem, WorldFrame } from '../race/party/world-frame.tsx'
import type { MenuItem } from '../ui/menu.tsx'
import '../race/party/round-screen.css'
import './alone.css'

export function worldOf({ puzzle, fog }: Course): WorldName {
  return fog ? 'night' : puzzle.maze.hasTerrain() ? 'ruin' : 'garden'
}

interface AloneFrameProps {
  course: Course
  title: string
  menu: readonly (MenuItem | false)[]
  children: ComponentChildren
}

/** The whole page, in the colour of the course's world. */
export function AloneFrame({ course, title, menu, children }: AloneFrameProps): JSX.Element {
  useEffect(() => {
    document.title = `${title} · Mazemates`
  }, [title])
  return (
    <main class="alone">
      <WorldFrame world={worldOf(course)} class="fills" menu={[...menu, fullScreenItem()]}>
        {children}
      </WorldFrame>
    </main>
  )
}
