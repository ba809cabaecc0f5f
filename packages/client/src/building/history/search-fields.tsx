import { counted } from '@mazemates/model/words'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'
import { type Option, Select } from '../../ui/choices.tsx'
import { TextField } from '../../ui/fields.tsx'
import { byName } from '../../ui/words.ts'
import { dayOf, type Entry, type Kind, kindOf, NO_SEARCH, nameDay, type Search } from './search.ts'

const KIND_LABELS: Record<Kind, string> = { named: 'Named', automatic: 'Automatic', unsent: 'Came too late' }

interface SearchFieldsProps {
  entries: readonly Entry[]
  search: Search
  /** How many of the entries the search finds. */
  found: number
  onChange(search: Search): void
}

/** Only what some version has is offered. The chosen value stays even so, or the control would hide what it filters by. */
function optionsOf<Value extends string>(
  all: string,
  values: readonly (Value | '')[],
  labelOf: (value: Value) => string,
): Option<Value | ''>[] {
  return [...new Set<Value | ''>(['', ...values])].map((value) => ({ value, label: value ? labelOf(value) : all }))
}

export function SearchFields({ entries, search, found, onChange }: SearchFieldsProps): JSX.Element {
  const fields = useRef<HTMLFieldSetElement>(null)
  const change = (changes: Partial<Search>): void => onChange({ ...search, ...changes })
  const people = [...entries.map(({ person }) => person), search.person].sort((a, b) =>
    byName({ name: a }, { name: b }),
  )
  const kinds = (Object.keys(KIND_LABELS) as Kind[]).filter(
    (kind) => kind === search.kind || entries.some((entry) => kindOf(entry) === kind),
  )
  const isSearching = Object.values(search).some(Boolean)
  const total = counted(entries.length, 'version')
  function clear(): void {
    onChange(NO_SEARCH)
    // The button is about to go. The text field would bring up a phone's keyboard.
    fields.current?.focus()
  }
  return (
    <fieldset ref={fields} class="history-search" aria-label="Find a version" tabIndex={-1}>
      <TextField
        label="Search"
        placeholder="Words in a name"
        value={search.words}
        onChange={(words): void => change({ words })}
      />
      <Select
        label="Person"
        options={optionsOf('Anyone', people, String)}
        value={search.person}
        onChange={(person): void => change({ person })}
      />
      <Select
        label="Kind"
        options={optionsOf<Kind>('All kinds', kinds, (kind) => KIND_LABELS[kind])}
        value={search.kind}
        onChange={(kind): void => change({ kind })}
      />
      <Select
        label="Day"
        options={optionsOf('Any day', [...entries.map(dayOf), search.day], (day) => nameDay(day, new Date()))}
        value={search.day}
        onChange={(day): void => change({ day })}
      />
      <div class="history-count">
        <p class="muted" role="status">
          {isSearching ? `${found} of ${total}` : total}
        </p>
        {isSearching && (
          <Button variant="ghost" onClick={clear}>
            Show all
          </Button>
        )}
      </div>
    </fieldset>
  )
}
