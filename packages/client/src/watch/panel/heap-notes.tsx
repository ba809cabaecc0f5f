import type { Score } from '@mazemates/model/search/search'
import { ChevronsRight } from 'lucide-preact'
import type { JSX } from 'preact'
import { sayIfRefused } from '../../room/message.ts'
import { Button } from '../../ui/button.tsx'
import type { RunProps } from './details.tsx'

const MEANINGS: Record<Score, string> = {
  g: 'g is the cost so far.',
  h: 'h is the distance to the goal.',
  f: 'f is the cost so far, g, plus the estimate of the rest, h.',
}

/** What orders the heap, and a way to each step that finds a cheaper way. */
export function HeapNotes({ animation, playback }: RunProps): JSX.Element {
  const { orderedBy = 'g' } = playback.recording
  const ways = animation.cheaperWays.value
  const next = ways.find(({ step }) => step > animation.step.value) ?? ways[0]
  return (
    <>
      <p class="watch-note">
        A priority queue, least {orderedBy} first. {MEANINGS[orderedBy]}
      </p>
      {next && (
        <Button
          icon={ChevronsRight}
          disabled={animation.isFrozen.value}
          onClick={(): unknown => sayIfRefused(animation.controls.seek(next.step))}
        >
          Next cheaper way
        </Button>
      )}
    </>
  )
}
