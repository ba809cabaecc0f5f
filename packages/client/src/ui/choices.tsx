import { ChevronDown, type LucideIcon } from 'lucide-preact'
import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { type Labelled, labelClass } from './fields.tsx'

export interface Option<Value> {
  readonly value: Value
  readonly label: string
  /** Only a segmented control shows it. */
  readonly icon?: LucideIcon
  readonly disabled?: boolean
}

interface ChoiceProps<Value> extends Labelled {
  options: readonly Option<Value>[]
  value: Value
  onChange(value: NoInfer<Value>): void
}

export function Segmented<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId()
  return (
    <fieldset disabled={props.disabled}>
      <legend class={labelClass(props)}>{props.label}</legend>
      <div class="segmented">
        {props.options.map(({ value, label, icon: Icon, disabled }) => (
          <label key={value} class="segment">
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled}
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
  return (
    <div class="field">
      <label for={id} class={labelClass(props)}>
        {props.label}
      </label>
      <select
        id={id}
        class="input"
        value={props.value}
        disabled={props.disabled}
        onChange={(event): void => props.onChange(props.options[event.currentTarget.selectedIndex].value)}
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
  hint?: string
  checked: boolean
  disabled?: boolean
  onChange(checked: boolean): void
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): JSX.Element {
  const id = useId()
  return (
    <div class="switch">
      <div>
        <label for={id}>{label}</label>
        {hint && <p id={`${id}-hint`}>{hint}</p>}
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        aria-describedby={hint && `${id}-hint`}
        disabled={disabled}
        onChange={(event): void => onChange(event.currentTarget.checked)}
      />
    </div>
  )
}
