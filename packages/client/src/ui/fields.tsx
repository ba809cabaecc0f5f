import type { JSX } from 'preact'
import { useId, useState } from 'preact/hooks'

export interface Labelled {
  label: string
  /** Hides the label visually. Screen readers still read it. */
  hideLabel?: boolean
  disabled?: boolean
}

export function labelClass(hideLabel?: boolean): string {
  return hideLabel ? 'visually-hidden' : 'field-label'
}

export interface TextFieldProps extends Labelled {
  value: string
  placeholder?: string
  maxLength?: number
  /** Takes the focus when its dialog opens. */
  autofocus?: boolean
  onChange(value: string): void
  /** Called on Enter, or on losing the focus, if the text has changed. */
  onCommit?(): void
}

export function TextField({ label, hideLabel, onChange, onCommit, ...input }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class={labelClass(hideLabel)}>{label}</span>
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

interface NumberFieldProps extends Labelled {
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

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { value, min, max } = props
  const id = useId()
  const [typed, setTyped] = useState<string | null>(null)
  function read({ value: text, valueAsNumber }: HTMLInputElement): void {
    setTyped(text)
    if (Number.isNaN(valueAsNumber)) props.onClear?.()
    else props.onChange(valueAsNumber)
  }
  return (
    <div class="field">
      <label for={id} class={labelClass(props.hideLabel)}>
        {props.label}
      </label>
      <input
        id={id}
        class="input"
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        value={typed ?? value ?? ''}
        placeholder={props.placeholder}
        disabled={props.disabled}
        aria-invalid={value !== null && !(Number.isInteger(value) && value >= min && value <= max)}
        onInput={(event): void => read(event.currentTarget)}
        onBlur={(): void => setTyped(null)}
      />
    </div>
  )
}
