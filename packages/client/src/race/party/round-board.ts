import { isTurn } from '@mazemates/model/move'
import { liveRound } from '@mazemates/protocol/race/state'
import type { Room } from '@mazemates/sdk/room'
import type { Board } from '../../board/board.ts'
import { EMPTY_SCENE, type Scene } from '../../board/scene.ts'
import { say } from '../../room/message.ts'
import { stopAll } from '../../ui/listen.ts'
import { play } from '../../ui/sounds.ts'
import { showFog } from '../live/board-layers.ts'
import type { Cue, View } from './look.ts'
import { LOOKS } from './looks.ts'
import { sceneOf } from './round-scene.ts'
import { viewOf } from './view.ts'

/** How often the board is brought up to date while nobody moves. Lights and gems go by the clock. */
const BEAT_MS = 100
/** A crowd scores many times a second, and one sound at a time is enough. */
const SOUND_GAP_MS = 90

/** These are made afresh for every beat. A board that is not sent them again draws nothing while nothing moves. */
const PLAIN_PARTS: readonly (keyof Scene)[] = ['explorers', 'things', 'darkness', 'goal']

function isSame(part: keyof Scene, a: Partial<Scene>, b: Partial<Scene>): boolean {
  return PLAIN_PARTS.includes(part) ? JSON.stringify(a[part]) === JSON.stringify(b[part]) : a[part] === b[part]
}

function finishes(before: View, now: View): Cue[] {
  return now.finishes
    .filter(({ seat }) => !before.finishes.some((old) => old.seat === seat))
    .flatMap(({ seat }): Cue[] => {
      const cell = now.positions.get(seat)
      const isFirst = before.finishes.length === 0
      const burst = cell && ({ cell, kind: 'finish' } as const)
      if (seat === before.runner) return [{ burst, sound: 'finish' }]
      const sound = now.runner === null ? 'finish' : 'rival'
      return [isFirst ? { burst, sound, words: `${now.nameOf(seat)} has finished.` } : { burst }]
    })
}

/** Keeps a board in step with one live round, and plays what happens in it. It renders no component, so no step waits a frame. */
export class RoundBoard {
  /** Parts of the scene that replace the round's own. */
  private extra: Partial<Scene> = {}
  private shown: Partial<Scene> = {}
  private view: View | null = null
  private timer: ReturnType<typeof setTimeout> | undefined
  private soundedAt = Number.NEGATIVE_INFINITY
  private isWaiting = false
  readonly stop: () => void

  constructor(
    private readonly board: Board,
    private readonly room: Room,
    private readonly mazeId: number,
  ) {
    this.stop = stopAll(
      showFog(board, room),
      room.on('explorers', () => this.showSoon()),
      room.on('change', () => this.showSoon()),
      room.on('cells', (cells) => queueMicrotask(() => board.repaint(cells))),
      room.on('move', (seat, move, stepped) => {
        if (!stepped && !isTurn(move)) board.bump(seat, move === 'FORWARD' ? undefined : move)
      }),
      () => {
        clearTimeout(this.timer)
        this.isWaiting = false
      },
    )
    this.show()
  }

  replace(extra: Partial<Scene>): void {
    this.extra = extra
    this.show()
  }

  private showSoon(): void {
    if (!this.isWaiting) queueMicrotask(() => this.isWaiting && this.show())
    this.isWaiting = true
  }

  private show(): void {
    const { room, view: before } = this
    const round = liveRound(room.state)
    this.isWaiting = false
    clearTimeout(this.timer)
    if (round?.maze.id !== this.mazeId) return
    const stoodAt = new Map(before?.stoodAt)
    const view = viewOf(room, round, stoodAt)
    if (room.explorer) stoodAt.set(view.puzzle.maze.indexOf(room.explorer.position), view.time)
    this.view = view
    this.update({ ...sceneOf(room, round, view), ...this.extra })
    const cues = before ? [...finishes(before, view), ...(LOOKS[round.kind].cues?.(before, view) ?? [])] : []
    for (const cue of cues) this.perform(cue, view)
    const elapsed = room.now() - round.startsAt
    const nextBeat = (Math.floor(elapsed / BEAT_MS) + 1) * BEAT_MS
    this.timer = setTimeout(() => this.show(), Math.ceil(nextBeat - elapsed))
  }

  /** Sends the board the parts that have changed, and empties those that have gone. */
  private update(scene: Partial<Scene>): void {
    const parts = Object.keys({ ...this.shown, ...scene }) as (keyof Scene)[]
    const changed = parts.filter((part) => !isSame(part, scene, this.shown))
    if (changed.length === 0) return
    this.board.update(Object.fromEntries(changed.map((part) => [part, scene[part] ?? EMPTY_SCENE[part]])))
    this.shown = scene
  }

  private perform({ burst, sound, words }: Cue, { runner, time }: View): void {
    if (burst) this.board.burst(burst.cell, burst.kind, burst.text)
    if (words) say(words)
    if (!sound || (runner === null && time - this.soundedAt < SOUND_GAP_MS)) return
    this.soundedAt = time
    play(sound)
  }
}
