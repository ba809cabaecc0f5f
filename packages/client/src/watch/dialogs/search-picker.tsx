import { SEARCH_NAMES, SEARCHES, type SearchName } from '@mazemates/model/search/searches'
import type { JSX } from 'preact'
import { classes } from '../../ui/classes.ts'
import './dialogs.css'

interface SearchPickerProps {
  label: string
  chosen: readonly SearchName[]
  most?: number
  withGuarantees?: boolean
  onChange(chosen: SearchName[]): void
}

export function SearchPicker({ label, chosen, most, withGuarantees, onChange }: SearchPickerProps): JSX.Element {
  function toggle(search: SearchName): void {
    onChange(SEARCH_NAMES.filter((name) => chosen.includes(name) !== (name === search)))
  }
  return (
    <fieldset>
      <legend class="field-label">{label}</legend>
      <div class={classes('watch-picker', withGuarantees && 'roomy')}>
        {SEARCH_NAMES.map((search) => (
          <label key={search}>
            <input
              type="checkbox"
              checked={chosen.includes(search)}
              disabled={chosen.length === most && !chosen.includes(search)}
              onChange={(): void => toggle(search)}
            />
            <b>{SEARCHES[search].label}</b>
            {withGuarantees && <span>{SEARCHES[search].promise}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  )
}
