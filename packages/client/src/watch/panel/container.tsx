import type { ContainerView, Entry } from '@mazemates/model/playback/container-view'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Section } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { counted } from '../../ui/words.ts'
import type { Screening } from '../screening.ts'
import { CONTAINER_WORDS, figure, nameCell } from '../wording.ts'
import type { RunProps } from './progress.tsx'
import { Slots } from './slots.tsx'

const FIRST_ENTRIES = 12

/** The search's own stack, queue or heap at this step, in the order in which its entries would come out. */
export function Container({ screening, playback }: RunProps): JSX.Element | null {
  const [isLong, setLong] = useState(false)
  const view = screening.container.value
  if (!view) return null
  const { kind, size, array } = view
  const entries = isLong ? view.entries : view.entries.slice(0, FIRST_ENTRIES)
  const { name, first } = CONTAINER_WORDS[kind]
  const isList = kind === 'ListStack' || kind === 'ListQueue'
  const hidden = size - entries.length
  return (
    <Section title={`${name} · ${counted(size, 'entry', 'entries')}`} aside={<span class="badge">{kind}</span>}>
      {array && <Slots screening={screening} playback={playback} view={view} array={array} />}
      <div class={classes('watch-entries', isList && 'chain')}>
        <ol aria-label={`${name}, ${first} first`}>
          {entries.map((entry, place) => (
            // By place, so that the focus stays put while entries come and go.
            <li key={place}>
              <EntryButton screening={screening} view={view} entry={entry} place={place} />
            </li>
          ))}
        </ol>
        <p class="watch-rest">
          {size === 0 && (isList ? `Empty: ${first} is null` : 'Empty')}
          {size > 0 && hidden === 0 && isList && <code>null</code>}
          {hidden > 0 && `and ${figure(hidden)} more`}
          {(isLong || hidden > 0) && (
            <Button variant="ghost" onClick={(): void => setLong(!isLong)}>
              {isLong ? 'Show fewer' : 'Show more'}
            </Button>
          )}
        </p>
      </div>
    </Section>
  )
}

interface EntryProps {
  screening: Screening
  view: ContainerView
  entry: Entry
  place: number
}

function EntryButton({ screening: { litPlace }, view, entry, place }: EntryProps): JSX.Element {
  const { maze } = useSession().built.value.puzzle
  const { cell, steps, priority, slot } = entry
  const light = (): void => {
    litPlace.value = place
  }
  const dim = (): void => {
    if (litPlace.value === place) litPlace.value = null
  }
  useLayoutEffect(() => dim, [litPlace])
  return (
    <button
      type="button"
      class={classes('watch-entry', litPlace.value === place && 'lit')}
      // Not on entering, which an entry also does when it appears under a resting mouse.
      onPointerMove={light}
      onPointerLeave={dim}
      onFocus={light}
      onBlur={dim}
      onClick={light}
    >
      {slot !== null && <small>[{slot}]</small>}
      <b>{cell < 0 ? 'outside' : nameCell(maze.positionOf(cell))}</b>
      {place === 0 && <em>{CONTAINER_WORDS[view.kind].first}</em>}
      <span>{priority !== null ? `priority ${figure(priority)}` : steps !== null && counted(steps, 'step')}</span>
    </button>
  )
}
