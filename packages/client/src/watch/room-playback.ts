import type { Answer } from '@mazemates/protocol/answer'
import { planStroke } from '@mazemates/protocol/building/stroke'
import { blankPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { followRecipe, writeAndFollowRecipe } from '@mazemates/protocol/watch/follow-recipe'
import { afterEdit, redrawable } from '@mazemates/protocol/watch/redraw'
import { whyTooBigToRedraw } from '@mazemates/protocol/watch/size-limits'
import { openQuestion, type SharedPlayback } from '@mazemates/protocol/watch/state'
import type { Room } from '@mazemates/sdk/room'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { type Session, useSession } from '../room/session.ts'
import { stopAll } from '../ui/listen.ts'
import { PlaybackAnimation } from './animation.ts'
import type { Controls, PlaybackSource, Recorded, Subject } from './playback-source.ts'
import { followSubmissions, loadRuns } from './programs/load-runs.ts'
import { closeOwnView, ownView } from './programs/own-view.ts'
import { Sketcher } from './redraw/sketcher.ts'

/** One of the room's playbacks, with the leader's redrawing of it. */
class RoomPlayback implements PlaybackSource {
  readonly subject: Subject
  readonly controls: Controls
  readonly sketcher: Sketcher
  readonly submissions: PlaybackSource['submissions']
  readonly load: PlaybackSource['load']
  private readonly room: Room
  private readonly id: number
  /** The maze's version and the strokes that the last subject shows, as text. */
  private drawn: string

  constructor(session: Session, { id, recipe }: SharedPlayback) {
    const { room } = session
    this.room = room
    this.id = id
    this.subject = { recipe, puzzle: room.state.built.puzzle, isSketch: false }
    this.controls = room.watch
    this.sketcher = new Sketcher(room)
    this.drawn = JSON.stringify([recipe.kind === 'solve' && recipe.maze, []])
    if (recipe.kind !== 'programs') return
    this.submissions = followSubmissions(session, recipe.submissions)
    this.subject = { ...this.subject, puzzle: unpackPuzzle(blankPuzzle(this.submissions.peek()[0].maze)) }
    this.load = async (): Promise<Answer<{ subject: Subject }>> => {
      const loaded = await loadRuns(session, recipe.submissions)
      return loaded.ok ? { ok: true, subject: { ...this.subject, puzzle: loaded.puzzle, runs: loaded.runs } } : loaded
    }
  }

  get isFrozen(): boolean {
    return openQuestion(this.room.state.watch) !== null
  }

  get hasEnded(): boolean {
    return this.room.watch.playback?.id !== this.id
  }

  takeRedrawn(): Recorded | null {
    const { watch, state } = this.room
    const { recipe } = watch.playback as SharedPlayback
    if (recipe.kind !== 'solve' || whyTooBigToRedraw(state.built.puzzle.maze)) return null
    const strokes = watch.step === recipe.length ? this.sketcher.strokes : []
    const drawn = JSON.stringify([recipe.maze, strokes])
    if (drawn === this.drawn) return null
    this.drawn = drawn
    const { puzzle, request } = strokes.reduce(
      (before, stroke) => afterEdit(before, planStroke(before.puzzle, stroke).edit),
      redrawable(state.built.puzzle, recipe),
    )
    if (strokes.length === 0)
      return { subject: { recipe, puzzle, isSketch: false }, answer: followRecipe(recipe, puzzle.maze) }
    const { recipe: sketched, recordings } = writeAndFollowRecipe(request, puzzle.maze)
    return { subject: { recipe: sketched, puzzle, isSketch: true }, answer: { ok: true, recordings } }
  }

  onChange(listener: () => void): () => void {
    const { room, sketcher } = this
    return stopAll(room.on('change', listener), room.on('pointer', listener), sketcher.emitter.on('change', listener))
  }
}

/**
 * Null while nothing is playing. The recordings can be large, so they are dropped when the playback leaves the screen.
 */
export function useAnimation(): PlaybackAnimation | null {
  const session = useSession()
  const own = ownView.value
  const sharedId = session.watch.value.playback?.id
  const animation = useMemo(() => {
    // Read afresh, since the session's signal may be a frame behind the list of runs.
    const { playback } = session.room.watch
    const source = own ?? (playback && new RoomPlayback(session, playback))
    return source && new PlaybackAnimation(source)
  }, [session, own ?? sharedId])
  useLayoutEffect(() => closeOwnView, [])
  useLayoutEffect(() => animation?.open(), [animation])
  return animation
}
