import { FLOOR_COST, TERRAINS } from '@mazemates/model/terrain'
import { whyNotRedraw } from '@mazemates/protocol/watch/leading'
import { redrawable } from '@mazemates/protocol/watch/redraw'
import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { BoardInput } from '../../board/scene.ts'
import { useRoomValue, useSession } from '../../room/session.ts'
import { type Option, Segmented } from '../../ui/choices.tsx'
import type { PlaybackAnimation } from '../animation.ts'
import type { Material } from './sketcher.ts'

type DragTool = Material | 'pan'

const DRAG_TOOLS: Option<DragTool>[] = [
  { value: 'pan', label: 'Pan' },
  { value: 'wall', label: 'Wall' },
  ...TERRAINS.filter(({ cost }) => cost > FLOOR_COST).map(({ name, cost }) => ({ value: cost, label: name })),
]

const chosen = signal<DragTool | null>(null)

/** Null unless you lead a finished search. Only an open field starts with a brush, so a stray click spoils no maze. */
function useDragTool(animation: PlaybackAnimation): DragTool | null {
  const mayRedraw = useRoomValue(({ state, me }) => whyNotRedraw(state, me) === null)
  const { isOpenField } = useSession().built.value.puzzle.maze
  return mayRedraw && animation.recipe.kind === 'solve' && animation.isOver.value
    ? (chosen.value ?? (isOpenField ? 'wall' : 'pan'))
    : null
}

/** What a drag does on a playback's board, if not pan. */
export function useRedrawInput(animation: PlaybackAnimation): BoardInput | undefined {
  const tool = useDragTool(animation)
  return useMemo((): BoardInput | undefined => {
    const { sketcher } = animation.source
    if (!sketcher || tool === null || tool === 'pan') return undefined
    return {
      mode: 'stroke',
      onStart(cell): void {
        const { puzzle, recipe } = animation
        if (recipe.kind === 'solve') sketcher.start(redrawable(puzzle, recipe), cell, tool)
      },
      onMove: (cell) => sketcher.moveTo(cell),
      onEnd: () => sketcher.finish(),
      onCancel: () => sketcher.cancel(),
    }
  }, [animation, tool])
}

export function RedrawTools({ animation }: { animation: PlaybackAnimation }): JSX.Element | null {
  const tool = useDragTool(animation)
  if (tool === null) return null
  return (
    <div class="watch-redraw">
      <Segmented
        label="Drag on the board to redraw the search"
        hideLabel
        options={DRAG_TOOLS}
        value={tool}
        onChange={(value): void => {
          chosen.value = value
        }}
      />
    </div>
  )
}
