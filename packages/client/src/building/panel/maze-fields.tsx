import { STACK_KINDS, type StackKind } from '@mazemates/model/containers/stack'
import { GENERATOR_NAMES, GENERATORS, type GeneratorName } from '@mazemates/model/generators/generators'
import { MAX_SIDE, type Size } from '@mazemates/model/maze'
import { MAX_SEED } from '@mazemates/model/random'
import { fittingSize, type Shape } from '@mazemates/model/shapes/shape'
import type { JSX } from 'preact'
import { ShapeField } from '../../shapes/shape-field.tsx'
import { Segmented, Select } from '../../ui/choices.tsx'
import { NumberField } from '../../ui/fields.tsx'

/** A field shows its own part of a form's options, and reports a change to that part. */
type FieldProps<Part> = { options: Part; onChange(changes: Partial<Part>): void }

const GENERATOR_OPTIONS = GENERATOR_NAMES.map((value) => ({ value, label: GENERATORS[value].label }))
const STACK_OPTIONS = STACK_KINDS.map((value) => ({ value, label: value }))

export function GeneratorField({ options, onChange }: FieldProps<{ generator: GeneratorName }>): JSX.Element {
  const change = (generator: GeneratorName): void => onChange({ generator })
  return <Select label="Kind of maze" options={GENERATOR_OPTIONS} value={options.generator} onChange={change} />
}

export function SizeFields({ options, onChange }: FieldProps<Size>): JSX.Element {
  const side = { min: 1, max: MAX_SIDE }
  return (
    <>
      <NumberField label="Width" {...side} value={options.width} onChange={(width): void => onChange({ width })} />
      <NumberField label="Height" {...side} value={options.height} onChange={(height): void => onChange({ height })} />
    </>
  )
}

/** Choosing a shape also sets a size that suits it. */
export function SizedShapeField({ options, onChange }: FieldProps<Partial<Size> & { shape?: Shape }>): JSX.Element {
  const change = (shape: Shape | undefined): void => onChange({ shape, ...(shape && fittingSize(shape)) })
  return <ShapeField shape={options.shape} onChange={change} />
}

export function SeedField({ options, onChange }: FieldProps<{ seed?: number }>): JSX.Element {
  return (
    <NumberField
      label="Seed"
      placeholder="Any"
      min={0}
      max={MAX_SEED}
      value={options.seed ?? null}
      onChange={(seed): void => onChange({ seed })}
      onClear={(): void => onChange({ seed: undefined })}
    />
  )
}

export function StackField(props: FieldProps<{ stack?: StackKind }> & { hideLabel?: boolean }): JSX.Element {
  const { stack = STACK_KINDS[0] } = props.options
  const change = (stack: StackKind): void => props.onChange({ stack })
  return <Segmented label="Stack" hideLabel={props.hideLabel} options={STACK_OPTIONS} value={stack} onChange={change} />
}
