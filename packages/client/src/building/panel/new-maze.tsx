import { GENERATOR_NAMES, GENERATORS } from '@mazemates/model/generators/generators'
import { MAX_SIDE } from '@mazemates/model/maze'
import { MAX_SEED } from '@mazemates/model/random'
import type { JSX } from 'preact'
import { useRoomValue } from '../../room/session.ts'
import { Row, Section } from '../../ui/blocks.tsx'
import { Select } from '../../ui/choices.tsx'
import { NumberField } from '../../ui/fields.tsx'
import { RandomizeButton, ResetButton, ResizeButton } from './command-buttons.tsx'
import { changeOrder, order } from './order.ts'

const KINDS = GENERATOR_NAMES.map((value) => ({ value, label: GENERATORS[value].label }))

export function NewMaze(): JSX.Element {
  const { generator, seed } = order.value
  return (
    <Section title="New maze">
      <Row>
        <SideField label="Width" side="width" />
        <SideField label="Height" side="height" />
        <ResizeButton />
      </Row>
      <Row>
        <div title={GENERATORS[generator].about}>
          <Select
            label="Kind of maze"
            options={KINDS}
            value={generator}
            onChange={(generator): void => changeOrder({ generator })}
          />
        </div>
        <NumberField
          label="Seed"
          placeholder="Any"
          min={0}
          max={MAX_SEED}
          value={seed ?? null}
          onChange={(seed): void => changeOrder({ seed })}
          onClear={(): void => changeOrder({ seed: undefined })}
        />
      </Row>
      <Row>
        <RandomizeButton variant="primary" />
        <ResetButton />
      </Row>
    </Section>
  )
}

function SideField({ label, side }: { label: string; side: 'width' | 'height' }): JSX.Element {
  const present = useRoomValue(({ state }) => state.built.puzzle.maze[side], [side])
  return (
    <NumberField
      label={label}
      min={1}
      max={MAX_SIDE}
      value={order.value[side] ?? present}
      onChange={(cells): void => changeOrder({ [side]: cells })}
    />
  )
}
