import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { TextField, type TextFieldProps } from '../../ui/fields.tsx'

interface SavedFieldProps extends Omit<TextFieldProps, 'onChange'> {
  onSave(text: string): Promise<unknown>
}

/** Saves its text on Enter or on losing the focus. While the user types, changes to `value` are not shown. */
export function SavedField({ value, onSave, ...field }: SavedFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null)
  const unsaved = useRef<string | null>(null)
  // Save on unmount too: some browsers fire no change event when a focused field is removed.
  useLayoutEffect(() => () => void save(), [])
  function type(text: string): void {
    unsaved.current = text
    setTyped(text)
  }
  async function save(): Promise<void> {
    const text = unsaved.current
    if (text === null) return
    unsaved.current = null
    await onSave(text)
    setTyped((latest) => (latest === text ? null : latest))
  }
  return <TextField {...field} value={typed ?? value} onChange={type} onCommit={save} />
}
