import { type CarveOptions, GENERATOR_NAMES, GENERATORS } from '@mazemates/model/generators/generators'
import { MAX_SIDE } from '@mazemates/model/maze'
import type { JSX } from 'preact'
import { Select } from '../../ui/choices.tsx'
import { NumberField } from '../../ui/fields.tsx'

type MazeOrder = Pick<CarveOptions, 'generator' | 'width' | 'height'>

const KINDS = GENERATOR_NAMES.map((value) => ({ value, label: GENERATORS[value].label }))

export function MazeFields(props: { order: MazeOrder; onChange(changes: Partial<MazeOrder>): void }): JSX.Element {
  const { order, onChange } = props
  const side = { min: 1, max: MAX_SIDE }
  return (
    <>
      <Select
        label="Kind of maze"
        options={KINDS}
        value={order.generator}
        onChange={(generator): void => onChange({ generator })}
      />
      <NumberField label="Width" {...side} value={order.width} onChange={(width): void => onChange({ width })} />
      <NumberField label="Height" {...side} value={order.height} onChange={(height): void => onChange({ height })} />
    </>
  )
}
