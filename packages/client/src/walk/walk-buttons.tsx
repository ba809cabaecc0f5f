import type { AnyMove } from '@mazemates/model/move'
import { ArrowUp, CornerUpLeft, CornerUpRight, type LucideIcon, Triangle } from 'lucide-preact'
import type { DOMAttributes, JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { Button } from '../ui/button.tsx'
import type { Walker } from './walker.ts'
import './walk-buttons.css'

type HoldHandlers = DOMAttributes<HTMLButtonElement>
type MoveButton = { move: AnyMove; label: string; icon?: LucideIcon }

const LAB_MOVES: readonly MoveButton[] = [
  { move: 'LEFT', label: 'Left', icon: CornerUpLeft },
  { move: 'FORWARD', label: 'Forward', icon: ArrowUp },
  { move: 'RIGHT', label: 'Right', icon: CornerUpRight },
]
const COMPASS_MOVES: readonly MoveButton[] = [
  { move: 'NORTH', label: 'North' },
  { move: 'WEST', label: 'West' },
  { move: 'SOUTH', label: 'South' },
  { move: 'EAST', label: 'East' },
]

/** The labs' Left, Forward and Right buttons, for a toolbar. */
export function LabButtons({ walker }: { walker: Walker }): JSX.Element {
  const handlersFor = useHolding(walker)
  return (
    <>
      {LAB_MOVES.map(({ move, label, icon }) => (
        <Button key={move} class="walk-button" variant="ghost" icon={icon} title={label} {...handlersFor(move)}>
          <span class="walk-label">{label}</span>
        </Button>
      ))}
    </>
  )
}

/** Big buttons for thumbs: the four directions, or with `turning` Left, Forward and Right. */
export function Pad({ walker, turning }: { walker: Walker; turning?: boolean }): JSX.Element {
  const handlersFor = useHolding(walker)
  return (
    <fieldset class={turning ? 'pad turning' : 'pad compass'} aria-label="Walk">
      {(turning ? LAB_MOVES : COMPASS_MOVES).map(({ move, label, icon: Icon = Triangle }) => (
        <button key={move} type="button" class="walk-button" aria-label={label} {...handlersFor(move)}>
          <Icon aria-hidden />
          {turning && label}
        </button>
      ))}
    </fieldset>
  )
}

/** Makes a button act like a key: it steps when pressed and runs while held. A thumb can slide to the next button. */
function useHolding(walker: Walker): (move: AnyMove) => HoldHandlers {
  // A button that is unmounted while held gets no pointerup.
  useLayoutEffect(() => walker.stop, [walker])
  return (move: AnyMove): HoldHandlers => {
    function press({ currentTarget, pointerId }: PointerEvent): void {
      const button = currentTarget as HTMLElement
      if (button.hasAttribute('data-held')) return
      button.toggleAttribute('data-held', true)
      walker.press(`pointer ${pointerId}`, move)
    }
    function release({ currentTarget, pointerId }: PointerEvent): void {
      ;(currentTarget as HTMLElement).removeAttribute('data-held')
      walker.release(`pointer ${pointerId}`)
    }
    return {
      onPointerDown(event): void {
        if (event.button !== 0) return
        ;(event.target as Element).releasePointerCapture(event.pointerId)
        press(event)
      },
      onPointerEnter(event): void {
        if (event.pointerType === 'touch') press(event)
      },
      onPointerUp: release,
      onPointerLeave: release,
      // A click with no pointer comes from a keyboard or a screen reader.
      onClick(event): void {
        if (event.detail === 0) walker.tap(move)
      },
      onContextMenu: (event): void => event.preventDefault(),
    }
  }
}
