import type { JSX } from 'preact'
import { useState } from 'preact/hooks'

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
  async function save(text: string): Promise<void> {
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
        onInput={(event): void => setTyped(event.currentTarget.value)}
        onChange={(event): Promise<void> => save(event.currentTarget.value)}
      />
    </label>
  )
}
