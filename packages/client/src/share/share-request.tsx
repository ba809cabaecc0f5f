import type { LinkedMaze } from '@mazemates/model/formats/link/maze-link'
import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { lazy } from '../ui/lazy.tsx'

const ShareDialog = lazy(async () => (await import('./share-dialog.tsx')).ShareDialog)

const shared = signal<LinkedMaze | null>(null)

/** Shares the maze as it is now, whatever is drawn on it while the dialog is open. */
export function openShare(linked: LinkedMaze): void {
  shared.value = { ...linked, puzzle: linked.puzzle.clone() }
}

function closeShare(): void {
  shared.value = null
}

/** Where the dialog that `openShare` asks for appears. */
export function Sharing(): JSX.Element | null {
  useLayoutEffect(() => closeShare, [])
  return shared.value && <ShareDialog linked={shared.value} onClose={closeShare} />
}
