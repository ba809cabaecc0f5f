import type { JSX } from 'preact'
import { useId, useState } from 'preact/hooks'

export interface Labelled {
  label: string
  /** Screen readers still hear it. */
  hideLabel?: boolean
  disabled?: boolean
}

export function labelClass({ hideLabel }: Labelled): string {
  return hideLabel ? 'visually-hidden' : 'field-label'
}

interface TextFieldProps extends Labelled {
  value: string
  placeholder?: string
  maxLength?: number
  /** Takes the focus when its dialog opens. */
  autofocus?: boolean
  onChange(value: string): void
}

export function TextField(props: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class={labelClass(props)}>{props.label}</span>
      <input
        class="input"
        type="text"
        dir="auto"
        autocomplete="off"
        value={props.value}
        placeholder={props.placeholder}
        maxLength={props.maxLength}
        autofocus={props.autofocus}
        disabled={props.disabled}
        onInput={(event): void => props.onChange(event.currentTarget.value)}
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
  /** Hears every number typed, in range or not, so that whoever uses it can refuse it with the reason. */
  onChange(value: number): void
  /** Without it, a field that is left empty goes back to its value. */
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
      <label for={id} class={labelClass(props)}>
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
