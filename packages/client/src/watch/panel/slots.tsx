import type { ArrayView, ContainerView } from '@mazemates/model/playback/container-view'
import { formatCount } from '@mazemates/model/words'
import { ChevronsRight } from 'lucide-preact'
import type { JSX } from 'preact'
import { sayIfRefused } from '../../room/message.ts'
import { IconButton } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { MOST_ENTRIES } from '../animation.ts'
import type { RunProps } from './details.tsx'

const SLOTS_IN_A_ROW = 16
/** The space between two slots of the ring, as a share of a slot. */
const RING_GAP = 0.14

interface SlotsProps extends RunProps {
  view: ContainerView
  array: ArrayView
}

/** One slot or, in an array too long to draw slot by slot, a run of slots that are all full or all empty. */
interface Span {
  readonly from: number
  readonly length: number
  readonly isFull: boolean
  /** Its entry's place in the container, counted from the top or front. */
  readonly place: number | null
}

function spansOf({ size, entries }: ContainerView, { capacity, firstSlot }: ArrayView): Span[] {
  if (capacity > MOST_ENTRIES) {
    const unwrapped = Math.min(size, capacity - firstSlot)
    return [
      { from: 0, length: capacity, isFull: false, place: null },
      { from: firstSlot, length: unwrapped, isFull: true, place: null },
      { from: 0, length: size - unwrapped, isFull: true, place: null },
    ]
  }
  const places = new Map(entries.map(({ slot }, place) => [slot, place]))
  return Array.from({ length: capacity }, (_, from) => {
    return { from, length: 1, isFull: places.has(from), place: places.get(from) ?? null }
  })
}

/** The array inside an ArrayStack, as a row, or inside an ArrayQueue, as a ring. */
export function Slots({ animation, playback, view, array }: SlotsProps): JSX.Element {
  const { capacity, firstSlot, doubled } = array
  const { highlighted } = animation
  const isRing = view.kind === 'ArrayQueue'
  const next = playback.recording.history.growths.find(({ step }) => step > playback.step)
  const spans = spansOf(view, array)

  function attributesOf({ from, isFull, place }: Span): object {
    return {
      class: classes(
        'watch-slot',
        isFull && 'full',
        place === 0 && 'first',
        place !== null && place === highlighted.value && 'lit',
        doubled && from >= capacity / 2 && 'new',
      ),
      onPointerMove: (): void => {
        highlighted.value = place
      },
      onPointerLeave: (): void => {
        highlighted.value = null
      },
    }
  }

  return (
    <div class={classes('watch-array', isRing && 'ring', doubled && 'doubled')}>
      {isRing ? (
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          {spans.map((span, at) => (
            <circle
              key={at}
              {...attributesOf(span)}
              r={40}
              pathLength={capacity}
              stroke-dasharray={`${span.length - (capacity > MOST_ENTRIES ? 0 : RING_GAP)} ${capacity}`}
              transform={`rotate(${(360 * span.from) / capacity - 90})`}
            />
          ))}
          <text>{formatCount(view.size)}</text>
        </svg>
      ) : (
        <div
          class={classes('watch-slots', capacity > MOST_ENTRIES && 'bar')}
          style={{ '--across': Math.min(capacity, capacity > 2 * SLOTS_IN_A_ROW ? 32 : SLOTS_IN_A_ROW) }}
          aria-hidden="true"
        >
          {spans.map((span, at) => (
            <i key={at} {...attributesOf(span)} style={{ '--share': span.length / capacity }}>
              {capacity <= SLOTS_IN_A_ROW && span.from}
            </i>
          ))}
        </div>
      )}
      <p data-testid="slots">
        {doubled ? (
          <b>
            Doubled: {formatCount(capacity / 2)} to {formatCount(capacity)} slots
          </b>
        ) : (
          `${formatCount(view.size)} of ${formatCount(capacity)} slots`
        )}
        {isRing && <span>Front at {formatCount(firstSlot)}</span>}
      </p>
      <IconButton
        variant="ghost"
        icon={ChevronsRight}
        label="Go to the next doubling"
        disabled={!next || animation.isFrozen.value}
        onClick={(): unknown => next && sayIfRefused(animation.controls.seek(next.step))}
      />
    </div>
  )
}
