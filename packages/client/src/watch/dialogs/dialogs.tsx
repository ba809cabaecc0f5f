import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { lazy } from '../../ui/lazy.tsx'

const DIALOGS = {
  compare: lazy(async () => (await import('./compare-dialog.tsx')).CompareDialog),
  carve: lazy(async () => (await import('./carve-dialog.tsx')).CarveDialog),
  experiment: lazy(async () => (await import('./experiment-dialog.tsx')).ExperimentDialog),
  runs: lazy(async () => (await import('../programs/runs-dialog.tsx')).RunsDialog),
}

const open = signal<keyof typeof DIALOGS | null>(null)

export function openDialog(name: keyof typeof DIALOGS): void {
  open.value = name
}

function closeDialog(): void {
  open.value = null
}

export function Dialogs(): JSX.Element | null {
  useLayoutEffect(() => closeDialog, [])
  const Open = open.value && DIALOGS[open.value]
  return Open && <Open onClose={closeDialog} />
}
