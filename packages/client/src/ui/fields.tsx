import type { JSX } from 'preact'
import { useState } from 'preact/hooks'

export interface TextFieldProps {
  label: string
  disabled?: boolean
  value: string
  placeholder?: string
  maxLength?: number
  /** Takes the focus when its dialog opens. */
  autofocus?: boolean
  onChange(value: string): void
  /** Called on Enter, or on losing the focus, if the text has changed. */
  onCommit?(): void
}

export function TextField({ label, onChange, onCommit, ...input }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        {...input}
        class="input"
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint={onCommit && 'done'}
        onInput={(event): void => onChange(event.currentTarget.value)}
        onChange={onCommit}
      />
    </label>
  )
}

interface NumberFieldProps {
  label: string
  /** Null is an empty field. */
  value: number | null
  min: number
  max: number
  placeholder?: string
  /** Called with every number typed, even one out of range, so that the caller can refuse it with a reason. */
  onChange(value: number): void
  /** Called when the field is emptied. Without this handler, an empty field returns to `value` on losing the focus. */
  onClear?(): void
}

export function NumberField({ label, value, onChange, onClear, ...input }: NumberFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null)
  function read({ value: text, valueAsNumber }: HTMLInputElement): void {
    setTyped(text)
    if (Number.isNaN(valueAsNumber)) onClear?.()
    else onChange(valueAsNumber)
  }
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        {...input}
        class="input"
        type="number"
        inputMode="numeric"
        value={typed ?? value ?? ''}
        aria-invalid={value !== null && !(Number.isInteger(value) && value >= input.min && value <= input.max)}
        onInput={(event): void => read(event.currentTarget)}
        onBlur={(): void => setTyped(null)}
      />
    </label>
  )
}
