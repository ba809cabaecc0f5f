import type { EstimateOptions } from '@mazemates/model/search/heuristics'
import type { ContainerKind } from '@mazemates/model/search/search'
import { SEARCH_NAMES, SEARCHES, type SearchOptions, takesEstimate } from '@mazemates/model/search/searches'
import type { JSX } from 'preact'
import { Row } from '../../ui/blocks.tsx'
import { Select } from '../../ui/choices.tsx'
import { EstimateFields } from './estimate-fields.tsx'

const SEARCH_OPTIONS = SEARCH_NAMES.map((value) => ({ value, label: SEARCHES[value].label }))
const NO_CONTAINER = { value: 'none', label: 'No container' }

interface SearchFieldsProps {
  options: SearchOptions
  onChange(options: SearchOptions): void
  /** Hears of a new heuristic or weight, in place of `onChange`. */
  onEstimate?(estimate: EstimateOptions): void
}

/** Picks a search, its container and, for A*, its estimate. */
export function SearchFields({ options, onChange, onEstimate }: SearchFieldsProps): JSX.Element {
  const { search, container } = options
  const { containers } = SEARCHES[search]
  const changeEstimate = (estimate: EstimateOptions): void => onChange({ ...options, ...estimate })
  return (
    <>
      <Row>
        <Select
          label="Search"
          hideLabel
          options={SEARCH_OPTIONS}
          value={search}
          onChange={(search): void => onChange({ search })}
        />
        <Select<string>
          label="Container"
          hideLabel
          options={containers.length > 0 ? containers.map((value) => ({ value, label: value })) : [NO_CONTAINER]}
          value={container ?? containers[0] ?? NO_CONTAINER.value}
          disabled={containers.length < 2}
          onChange={(kind): void => onChange({ search, container: kind as ContainerKind })}
        />
      </Row>
      {takesEstimate(search) && <EstimateFields estimate={options} onChange={onEstimate ?? changeEstimate} />}
    </>
  )
}
