import type { EstimateOptions } from '@mazemates/model/search/heuristics'
import { MOST_COMPARED, type SearchName, takesEstimate } from '@mazemates/model/search/searches'
import { whyTooBigToCompare } from '@mazemates/protocol/watch/size-limits'
import { signal } from '@preact/signals'
import { Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useCommands } from '../../room/dialogs/use-commands.tsx'
import { useSession } from '../../room/session.ts'
import { Notice } from '../../ui/blocks.tsx'
import { BusyButton } from '../../ui/button.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { EstimateFields } from '../panel/estimate-fields.tsx'
import { playsAtOnce } from '../projector/projecting.ts'
import { SearchPicker } from './search-picker.tsx'

const chosen = signal<SearchName[]>(['dfs', 'bfs'])
const estimate = signal<EstimateOptions>({})

export function CompareDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { run, refusal } = useCommands()
  const searches = chosen.value
  const tooBig = whyTooBigToCompare(useSession().built.value.puzzle.maze, searches.length)
  const hasEstimate = searches.some(takesEstimate)
  async function start(): Promise<void> {
    const answer = await run('compare', { searches, ...(hasEstimate && estimate.value), playing: playsAtOnce() })
    if (answer.ok) onClose()
  }
  return (
    <Dialog
      title="Compare searches"
      wide
      onClose={onClose}
      actions={
        <>
          {tooBig ? <Notice tone="error">{tooBig.message}</Notice> : refusal}
          <BusyButton variant="primary" icon={Play} disabled={searches.length < 2 || tooBig !== null} send={start}>
            Compare
          </BusyButton>
        </>
      }
    >
      <SearchPicker
        label={`Choose 2 to ${MOST_COMPARED}. They run side by side on this maze, on every screen.`}
        chosen={searches}
        most={MOST_COMPARED}
        withGuarantees
        onChange={(searches): void => {
          chosen.value = searches
        }}
      />
      {hasEstimate && (
        <EstimateFields
          estimate={estimate.value}
          onChange={(chosen): void => {
            estimate.value = chosen
          }}
        />
      )}
    </Dialog>
  )
}
