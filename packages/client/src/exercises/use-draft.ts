import type { Cells } from '@mazemates/model/exercises/rules'
import type { Sheet } from '@mazemates/model/exercises/sheet'
import type { Work } from '@mazemates/protocol/exercises/state'
import { type Signal, useSignal } from '@preact/signals'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { useSession } from '../room/session.ts'
import { onWindow, stopAll } from '../ui/listen.ts'
import { recall, remember } from '../ui/storage.ts'

interface Draft {
  readonly maze: string
  readonly cells: Cells
}

/** The cells chosen so far on this sheet. The browser keeps them, its tabs share them, and the teacher hears how many. */
export function useDraft(work: Work, { maze }: Sheet): Signal<Cells> {
  const { room, isConnected } = useSession()
  const name = `draft.${room.id}.${room.me.id}.${work.exercise}`
  function stored(): Cells {
    const draft = recall<Draft | null>(name, null)
    return draft?.maze === maze ? draft.cells : []
  }
  const cells = useSignal(stored())
  useLayoutEffect(() => {
    const share = ({ key }: StorageEvent): void => {
      if (key?.endsWith(name)) cells.value = stored()
    }
    // Only a change is stored, so a tab that is still on an old sheet cannot wipe the draft of a new one.
    const keep = (chosen: Cells): unknown =>
      String(chosen) !== String(stored()) && remember(name, { maze, cells: chosen })
    return stopAll(cells.subscribe(keep), onWindow('storage', share))
  }, [])

  const step = cells.value.length
  useEffect(() => {
    if (isConnected.value) void room.exercises.noteProgress(work, step)
  }, [isConnected.value, step])
  return cells
}
