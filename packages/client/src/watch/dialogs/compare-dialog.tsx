import type { SearchName } from '@mazemates/model/search/searches'
import { MOST_COMPARED } from '@mazemates/protocol/watch/recipe'
import { whyTooBigToCompare } from '@mazemates/protocol/watch/size-limits'
import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useCommands } from '../../room/dialogs/use-commands.tsx'
import { useSession } from '../../room/session.ts'
import { Notice } from '../../ui/blocks.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { SearchPicker } from './search-picker.tsx'
import { StartButton } from './start-button.tsx'

const chosen = signal<SearchName[]>(['dfs', 'bfs'])

export function CompareDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { run, refusal } = useCommands()
  const searches = chosen.value
  const tooBig = whyTooBigToCompare(useSession().built.value.puzzle.maze, searches.length)
  return (
    <Dialog
      title="Compare searches"
      wide
      onClose={onClose}
      actions={
        <>
          {tooBig ? <Notice tone="error">{tooBig.message}</Notice> : refusal}
          <StartButton
            label="Compare"
            disabled={searches.length < 2 || tooBig !== null}
            send={() => run('compare', { searches })}
            onStarted={onClose}
          />
        </>
      }
    >
      <SearchPicker
        label={`Choose 2 to ${MOST_COMPARED}. They run side by side on this maze, on every screen.`}
        chosen={searches}
        most={MOST_COMPARED}
        withPromises
        onChange={(searches): void => {
          chosen.value = searches
        }}
      />
    </Dialog>
  )
}
