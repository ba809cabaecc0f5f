import type { EstimateOptions } from '@mazemates/model/search/heuristics'
import { SEARCHES, type SearchOptions, takesEstimate } from '@mazemates/model/search/searches'
import { optionsOf, type Recipe } from '@mazemates/protocol/watch/recipe'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import { LoaderCircle, Play } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { type Session, useSession } from '../../room/session.ts'
import { Row, Section } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { playsAtOnce } from '../projector/projecting.ts'
import { SearchFields } from './search-fields.tsx'

export const choice = signal<SearchOptions>({ search: 'dfs' })
const isSolving = signal(false)

export async function solve({ run }: Session, playing: boolean = playsAtOnce()): Promise<void> {
  // A big maze takes the server a while, and a second press meanwhile would only make it start again.
  if (isSolving.value) return
  isSolving.value = true
  await run('solve', { ...choice.value, playing })
  isSolving.value = false
}

export function isFinishedAStar({ watch: { results, step, length } }: Room): boolean {
  return results.length === 1 && takesEstimate(results[0].search) && step === length
}

/** A finished A* is run again at once, so that the class sees the trail change with the weight. */
function chooseEstimate({ room, run }: Session, estimate: EstimateOptions): void {
  choice.value = { ...choice.value, ...estimate }
  if (!room.watch.isLeading || !isFinishedAStar(room)) return
  void run('solve', { ...choice.value, playing: false, finished: true })
}

export function SolveButton(): JSX.Element {
  const session = useSession()
  const refusal = session.whyNot('edit')
  return (
    <Button
      variant="primary"
      icon={isSolving.value ? LoaderCircle : Play}
      aria-busy={isSolving.value}
      disabled={refusal !== null}
      title={refusal?.message}
      onClick={(): unknown => solve(session)}
    >
      Solve
    </Button>
  )
}

/** Picks a search and its container, and switches to whichever search starts playing. `children` go beside Solve. */
export function SearchChooser({ playing, children }: { playing?: Recipe; children?: ComponentChildren }): JSX.Element {
  useLayoutEffect(() => {
    if (playing?.kind !== 'solve' || playing.results.length > 1) return
    choice.value = optionsOf(playing, playing.results[0][0])
  }, [playing])
  const session = useSession()
  const refusal = session.whyNot('edit')
  const { promise } = SEARCHES[choice.value.search]
  return (
    <Section title="Search">
      <SearchFields
        options={choice.value}
        onChange={(options): void => {
          choice.value = options
        }}
        onEstimate={(estimate): void => chooseEstimate(session, estimate)}
      />
      <p class="watch-note">{refusal?.message ?? promise}</p>
      <Row>
        <SolveButton />
        {children}
      </Row>
    </Section>
  )
}
