import { signal } from '@preact/signals'

export const lessonDialog = signal<'lessons' | 'slides' | 'moment' | null>(null)

export function openLessonDialog(name: typeof lessonDialog.value): void {
  lessonDialog.value = name
}
