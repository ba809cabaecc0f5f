import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'

interface SavedFieldProps {
  label: string
  value: string
  maxLength: number
  placeholder?: string
  disabled?: boolean
  onSave(text: string): Promise<unknown>
}

/** A text of the room's, which is saved on Enter or on leaving the field. Others' changes never disturb the typing. */
export function SavedField({ label, value, onSave, ...input }: SavedFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null)
  const unsaved = useRef<string | null>(null)
  // Some browsers report no change from a field that is removed while it has the focus.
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
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        {...input}
        class="input"
        dir="auto"
        autocomplete="off"
        enterkeyhint="done"
        value={typed ?? value}
        onInput={(event): void => type(event.currentTarget.value)}
        onChange={save}
      />
    </label>
  )
}
