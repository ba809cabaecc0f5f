import { formatCount } from '@mazemates/model/words'
import type { JSX } from 'preact'
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks'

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
  /** Called with every number typed, even one out of range, and with NaN for what is no number. The caller refuses those. */
  onChange(value: number): void
  /** Called when the field is emptied. Without this handler, an empty field returns to `value` on losing the focus. */
  onClear?(): void
}

/** On a phone the field is often at the very bottom of what shows. */
function bringIntoView(rule: HTMLElement | null): void {
  rule?.scrollIntoView({ block: 'nearest' })
}

export function NumberField({ label, value, onChange, onClear, ...input }: NumberFieldProps): JSX.Element {
  const ruleId = useId()
  const field = useRef<HTMLInputElement>(null)
  const [typed, setTyped] = useState<{ text: string; number: number | null } | null>(null)
  const number = typed ? typed.number : value
  const isAllowed = number === null || (Number.isInteger(number) && number >= input.min && number <= input.max)
  const rule = `Use a whole number from ${formatCount(input.min)} to ${formatCount(input.max)}.`
  // The browser has a complaint of its own, which it shows under the mouse.
  useLayoutEffect(() => field.current?.setCustomValidity(isAllowed ? '' : rule), [isAllowed, rule])

  function read({ value: text, valueAsNumber, validity }: HTMLInputElement): void {
    // A field that holds something like "12e" has no text either.
    const isEmpty = text === '' && !validity.badInput
    setTyped({ text, number: isEmpty ? null : valueAsNumber })
    if (isEmpty) onClear?.()
    else onChange(valueAsNumber)
  }
  return (
    <div class="field">
      <label class="field">
        <span class="field-label">{label}</span>
        <input
          {...input}
          ref={field}
          class="input"
          type="number"
          inputMode="numeric"
          value={typed?.text ?? (Number.isNaN(value) ? '' : (value ?? ''))}
          aria-invalid={!isAllowed}
          aria-describedby={isAllowed ? undefined : ruleId}
          onInput={(event): void => read(event.currentTarget)}
          onBlur={(): void => setTyped(null)}
        />
      </label>
      {!isAllowed && (
        <p ref={bringIntoView} id={ruleId} class="field-rule">
          {rule}
        </p>
      )}
    </div>
  )
}
