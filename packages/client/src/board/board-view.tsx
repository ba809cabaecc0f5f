import { Maximize, Minus, Plus } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { IconButton } from '../ui/button.tsx'
import { LatePart } from '../ui/lazy.tsx'
import type { Board } from './board.ts'
import { EMPTY_SCENE, type Scene } from './scene.ts'
import './board.css'

const boardPart = new LatePart(() => import('./board.ts'))

const PARTS = Object.keys(EMPTY_SCENE) as (keyof Scene)[]

interface BoardViewProps extends Partial<Scene> {
  /** The board's name for a screen reader. */
  readonly label: string
  /** Called with the board once it is ready, and with null when it is removed. */
  readonly onBoard?: (board: Board | null) => void
  readonly zoomButtons?: boolean
  /** Shown on top of the board. */
  readonly children?: ComponentChildren
}

/** A board that fills its parent. Parts of the scene that are not passed as props can be set with `Board.update`. */
export function BoardView(props: BoardViewProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null)
  const shown = useRef<Partial<BoardViewProps>>({})
  const [board, setBoard] = useState<Board | null>(null)
  const [failed, setFailed] = useState(false)

  useLayoutEffect(() => {
    const element = host.current as HTMLDivElement
    const loading = boardPart.load().then(({ createBoard }) => createBoard(element))
    loading.then(setBoard, (error) => {
      setFailed(true)
      console.error(error)
    })
    return () => void loading.then((loaded) => loaded.destroy()).catch(() => {})
  }, [])

  useLayoutEffect(() => {
    if (!board) return
    const changed = PARTS.filter((part) => !isSame(props[part], shown.current[part]))
    board.update(Object.fromEntries(changed.map((part) => [part, props[part] ?? EMPTY_SCENE[part]])))
    shown.current = props
  })

  useLayoutEffect(() => {
    if (!board) return undefined
    props.onBoard?.(board)
    return () => props.onBoard?.(null)
  }, [board, props.onBoard])

  return (
    <div class="board-view" data-zoom-buttons={props.zoomButtons}>
      <div ref={host} class="board" role="img" aria-label={props.label} />
      {failed && (
        <p class="board-failure" role="alert">
          This browser could not draw the board. Reload the page, or try another browser.
        </p>
      )}
      {board && props.zoomButtons && (
        <fieldset class="board-zoom" aria-label="Zoom">
          <IconButton variant="ghost" icon={Plus} label="Zoom in" onClick={(): void => board.zoom('in')} />
          <IconButton variant="ghost" icon={Minus} label="Zoom out" onClick={(): void => board.zoom('out')} />
          <IconButton variant="ghost" icon={Maximize} label="Fit the maze" onClick={(): void => board.fit()} />
        </fieldset>
      )}
      {props.children}
    </div>
  )
}

/** Two empty lists count as the same, so that a prop written as `[]` does not redraw the board on every render. */
function isSame(a: unknown, b: unknown): boolean {
  return a === b || (Array.isArray(a) && Array.isArray(b) && a.length + b.length === 0)
}
