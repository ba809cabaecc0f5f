import { type EstimateOptions, estimateOf, HEURISTIC_NAMES, HEURISTICS } from '@mazemates/model/search/heuristics'
import type { JSX } from 'preact'
import { Row } from '../../ui/blocks.tsx'
import { Select } from '../../ui/choices.tsx'

const HEURISTIC_OPTIONS = HEURISTIC_NAMES.map((value) => ({ value, label: HEURISTICS[value].label }))
const WEIGHTS = [0.5, 1, 1.5, 2, 3, 5, 10]

interface EstimateFieldsProps {
  estimate: EstimateOptions
  onChange(estimate: Required<EstimateOptions>): void
}

/** Picks the heuristic and the weight of A*. */
export function EstimateFields({ estimate, onChange }: EstimateFieldsProps): JSX.Element {
  const { heuristic, weight } = estimateOf(estimate)
  // A program may have set a weight that is not on the menu.
  const weights = [...new Set([...WEIGHTS, weight])].sort((a, b) => a - b)
  return (
    <Row>
      <Select
        label="Heuristic"
        options={HEURISTIC_OPTIONS}
        value={heuristic}
        onChange={(heuristic): void => onChange({ heuristic, weight })}
      />
      <Select
        label="Weight"
        options={weights.map((value) => ({ value, label: `${value}` }))}
        value={weight}
        disabled={heuristic === 'none'}
        onChange={(weight): void => onChange({ heuristic, weight })}
      />
    </Row>
  )
}
