import type { ContainerView, Entry } from '@mazemates/model/playback/container-view'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Section } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { counted, formatCount, nameCell } from '../../ui/words.ts'
import type { PlaybackAnimation } from '../animation.ts'
import { CONTAINER_WORDS } from '../wording.ts'
import type { RunProps } from './details.tsx'
import { Slots } from './slots.tsx'

const FIRST_ENTRIES = 12

/** The search's own stack, queue or heap at this step, in the order in which its entries would come out. */
export function Container({ animation, playback }: RunProps): JSX.Element | null {
  const [isLong, setLong] = useState(false)
  const view = animation.container.value
  if (!view) return null
  const { kind, size, array } = view
  const entries = isLong ? view.entries : view.entries.slice(0, FIRST_ENTRIES)
  const { name, first } = CONTAINER_WORDS[kind]
  const isList = kind === 'ListStack' || kind === 'ListQueue'
  const hidden = size - entries.length
  return (
    <Section title={`${name} · ${counted(size, 'entry', 'entries')}`} aside={<span class="badge">{kind}</span>}>
      {array && <Slots animation={animation} playback={playback} view={view} array={array} />}
      <div class={classes('watch-entries', isList && 'chain')}>
        <ol aria-label={`${name}, ${first} first`}>
          {entries.map((entry, place) => (
            // Keyed by place, so that the focus stays put while entries come and go.
            <li key={place}>
              <EntryButton animation={animation} view={view} entry={entry} place={place} />
            </li>
          ))}
        </ol>
        <p class="watch-rest">
          {size === 0 && (isList ? `Empty: ${first} is null` : 'Empty')}
          {size > 0 && hidden === 0 && isList && <code>null</code>}
          {hidden > 0 && `and ${formatCount(hidden)} more`}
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
  animation: PlaybackAnimation
  view: ContainerView
  entry: Entry
  place: number
}

function EntryButton({ animation: { highlighted }, view, entry, place }: EntryProps): JSX.Element {
  const { maze } = useSession().built.value.puzzle
  const { cell, steps, priority, slot } = entry
  const light = (): void => {
    highlighted.value = place
  }
  const dim = (): void => {
    if (highlighted.value === place) highlighted.value = null
  }
  useLayoutEffect(() => dim, [highlighted])
  return (
    <button
      type="button"
      class={classes('watch-entry', highlighted.value === place && 'lit')}
      // Not `onPointerEnter`, which also fires when an entry appears under a resting mouse.
      onPointerMove={light}
      onPointerLeave={dim}
      onFocus={light}
      onBlur={dim}
      onClick={light}
    >
      {slot !== null && <small>[{slot}]</small>}
      <b>{cell < 0 ? 'outside' : nameCell(maze.positionOf(cell))}</b>
      {place === 0 && <em>{CONTAINER_WORDS[view.kind].first}</em>}
      <span>{priority !== null ? `priority ${formatCount(priority)}` : steps !== null && counted(steps, 'step')}</span>
    </button>
  )
}
