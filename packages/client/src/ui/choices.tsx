import { ChevronDown, type LucideIcon } from 'lucide-preact'
import type { JSX } from 'preact'
import { useId, useRef } from 'preact/hooks'
import { releaseKeys } from './keys.ts'

export interface Option<Value> {
  readonly value: Value
  readonly label: string
  /** Only a segmented control shows it. */
  readonly icon?: LucideIcon
  readonly disabled?: boolean
}

interface ChoiceProps<Value> {
  label: string
  /** Hides the label visually. Screen readers still read it. */
  hideLabel?: boolean
  disabled?: boolean
  options: readonly Option<Value>[]
  value: Value
  onChange(value: NoInfer<Value>): void
}

export function Segmented<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId()
  return (
    <fieldset disabled={props.disabled}>
      <legend class={props.hideLabel ? 'visually-hidden' : 'field-label'}>{props.label}</legend>
      <div class="segmented">
        {props.options.map(({ value, label, icon: Icon, disabled }) => (
          <label key={value} class="segment">
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled}
              onClick={releaseKeys}
              onChange={(): void => props.onChange(value)}
            />
            {Icon && <Icon aria-hidden />}
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  )
}

export function Select<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const id = useId()
  const byPointer = useRef(false)
  function noteInput({ type }: Event): void {
    byPointer.current = type === 'pointerdown'
  }
  function choose(select: HTMLSelectElement): void {
    // Drop the focus after a click, or the next arrow key would change the choice instead of walking.
    if (byPointer.current) select.blur()
    props.onChange(props.options[select.selectedIndex].value)
  }
  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? 'visually-hidden' : 'field-label'}>
        {props.label}
      </label>
      <select
        id={id}
        class="input"
        value={props.value}
        disabled={props.disabled}
        onPointerDown={noteInput}
        onKeyDown={noteInput}
        onChange={(event): void => choose(event.currentTarget)}
      >
        {props.options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown aria-hidden />
    </div>
  )
}

interface SwitchProps {
  label: string
  hint: string
  checked: boolean
  onChange(checked: boolean): void
}

export function Switch({ label, hint, checked, onChange }: SwitchProps): JSX.Element {
  const id = useId()
  return (
    <div class="switch">
      <div>
        <label for={id}>{label}</label>
        <p id={`${id}-hint`}>{hint}</p>
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        aria-describedby={`${id}-hint`}
        onChange={(event): void => onChange(event.currentTarget.checked)}
      />
    </div>
  )
}
