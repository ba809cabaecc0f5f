import type { ContainerView, Entry } from '@mazemates/model/playback/container-view'
import type { Playback } from '@mazemates/model/playback/playback'
import { nameCell } from '@mazemates/model/position'
import { counted, formatCount } from '@mazemates/model/words'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { Section } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import type { PlaybackAnimation } from '../animation.ts'
import { CONTAINER_WORDS, formatScore, formatScores } from '../wording.ts'
import type { RunProps } from './details.tsx'
import { HeapNotes } from './heap-notes.tsx'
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
      {kind === 'BinaryHeap' && <HeapNotes animation={animation} playback={playback} />}
      <div class={classes('watch-entries', isList && 'chain')}>
        <ol aria-label={`${name}, ${first} first`}>
          {entries.map((entry, place) => (
            // Keyed by place, so that the focus stays put while entries come and go.
            <li key={place}>
              <EntryButton animation={animation} playback={playback} view={view} entry={entry} place={place} />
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

/** The container's first entries in one row, under the board. */
export function ContainerStrip({ animation }: { animation: PlaybackAnimation }): JSX.Element | null {
  const view = animation.container.value
  const playback = animation.playbacks.value.at(0)
  if (!animation.hasContainer) return null
  if (!view || !playback) return <div class="watch-strip" />
  const { name, first } = CONTAINER_WORDS[view.kind]
  const { orderedBy } = playback.recording
  return (
    <div class="watch-strip">
      <p>
        <b>{name}</b> {view.size === 0 ? 'empty' : first}
      </p>
      <ol aria-label={`The start of the ${name.toLowerCase()}`}>
        {view.entries.slice(0, FIRST_ENTRIES).map((entry) => (
          <li key={entry.id} class={classes(isReplaced(playback, entry) && 'replaced')}>
            {nameEntry(animation, entry)}
            {orderedBy && <small>{`${orderedBy} ${formatScore(entry.priority ?? 0)}`}</small>}
          </li>
        ))}
      </ol>
    </div>
  )
}

function nameEntry({ puzzle }: PlaybackAnimation, { cell }: Entry): string {
  return cell < 0 ? 'outside' : nameCell(puzzle.maze.positionOf(cell))
}

/** Whether a cheaper way to this entry's cell has been found. The entry stays in the heap, and is dropped when taken. */
function isReplaced({ scores, step }: Playback, { id, cell }: Entry): boolean {
  return scores !== null && scores.entryAt(cell, step) !== id
}

interface EntryProps extends RunProps {
  view: ContainerView
  entry: Entry
  place: number
}

function EntryButton({ animation, playback, view, entry, place }: EntryProps): JSX.Element {
  const { highlighted } = animation
  const { scores } = playback
  const { id, steps, slot } = entry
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
      class={classes('watch-entry', highlighted.value === place && 'lit', isReplaced(playback, entry) && 'replaced')}
      // Not `onPointerEnter`, which also fires when an entry appears under a resting mouse.
      onPointerMove={light}
      onPointerLeave={dim}
      onFocus={light}
      onBlur={dim}
      onClick={light}
    >
      {slot !== null && <small>[{slot}]</small>}
      <b>{nameEntry(animation, entry)}</b>
      {place === 0 && <em>{CONTAINER_WORDS[view.kind].first}</em>}
      <span>{scores ? formatScores(scores.ofEntry(id)) : steps !== null && counted(steps, 'step')}</span>
    </button>
  )
}
