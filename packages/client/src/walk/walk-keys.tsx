import type { AnyMove } from '@mazemates/model/move'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { belongsToControl, isChord, WASD } from '../ui/keys.ts'
import { onWindow, stopAll } from '../ui/listen.ts'
import type { Walker } from './walker.ts'

type KeyMoves = Partial<Record<string, AnyMove>>

const COMPASS_KEYS: KeyMoves = { ArrowUp: 'NORTH', ArrowLeft: 'WEST', ArrowDown: 'SOUTH', ArrowRight: 'EAST' }
const TURNING_KEYS: KeyMoves = { ArrowUp: 'FORWARD', ArrowLeft: 'LEFT', ArrowRight: 'RIGHT' }
/**
 * While it is mounted the arrow keys and WASD walk, and a screen reader hears which ways are open.
 * With `turning` they are Left, Forward and Right.
 */
export function WalkKeys({ walker, turning }: { walker: Walker; turning?: boolean }): JSX.Element {
  useLayoutEffect(() => {
    const moves = turning ? TURNING_KEYS : COMPASS_KEYS
    // A key held since before mounting sends only repeats, so the first repeat of an unknown key counts as a press.
    const held = new Set<string>()
    function up({ code }: KeyboardEvent): void {
      held.delete(code)
      walker.release(code)
    }
    function stop(): void {
      held.clear()
      walker.stop()
    }
    function down(event: KeyboardEvent): void {
      // macOS sends no keyup while Command is down.
      if (event.metaKey) stop()
      const move = moves[WASD[event.code] ?? event.code] ?? moves[event.key]
      if (!move || isChord(event) || event.shiftKey || belongsToControl(event)) return
      event.preventDefault()
      if (event.repeat && held.has(event.code)) return
      held.add(event.code)
      walker.press(event.code, move)
    }
    return stopAll(onWindow('keydown', down), onWindow('keyup', up, { capture: true }), onWindow('blur', stop), stop)
  }, [walker, turning])
  useEffect(() => walker.updateDescription(), [walker])
  return (
    <p class="visually-hidden" aria-live="polite" data-testid="surroundings">
      {walker.description}
    </p>
  )
}
