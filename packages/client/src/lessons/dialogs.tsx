import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { lazy } from '../ui/lazy.tsx'
import { lessonDialog, openLessonDialog } from './open-dialog.ts'

const DIALOGS = {
  lessons: lazy(async () => (await import('./lessons-dialog.tsx')).LessonsDialog),
  slides: lazy(async () => (await import('./slides-dialog.tsx')).SlidesDialog),
  moment: lazy(async () => (await import('./moment-dialog.tsx')).MomentDialog),
}

function close(): void {
  openLessonDialog(null)
}

export function LessonDialogs(): JSX.Element | null {
  useLayoutEffect(() => close, [])
  const Open = lessonDialog.value && DIALOGS[lessonDialog.value]
  return Open && <Open onClose={close} />
}
