import type { RefusalCode } from '@mazemates/protocol/answer'
import { History, Link, Upload } from 'lucide-preact'
import type { JSX } from 'preact'
import { ExportButton } from '../../files/export-button.tsx'
import { openImport } from '../../files/import-request.ts'
import { useSession } from '../../room/session.ts'
import { openShare, Sharing } from '../../share/share-request.tsx'
import { Notice, Section } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import type { OverlayName } from '../analysis/analyzer.ts'
import type { LiveAnalysis } from '../analysis/live-analysis.ts'
import { OverlayChoice } from '../analysis/overlays.tsx'
import { NewMazeSection, SearchSection } from './commands.tsx'
import { ThisMaze } from './this-maze.tsx'

const LOCKS: Partial<Record<RefusalCode, string>> = {
  racing: 'The maze is locked while the race is on.',
  'not-now': 'The maze is locked while the question is open.',
}

interface PanelProps {
  analysis: LiveAnalysis
  overlayNames: readonly OverlayName[]
  onHistory(): void
}

export function Panel({ analysis, overlayNames, onHistory }: PanelProps): JSX.Element {
  const { room, whyNot, built, title } = useSession()
  const refusal = whyNot('edit')
  const share = (): void => openShare({ puzzle: built.value.puzzle, title: title.value })
  return (
    <div class="build-panel">
      <ThisMaze analysis={analysis} />
      <OverlayChoice names={overlayNames} />
      {refusal && <Notice>{LOCKS[refusal.code] ?? refusal.message}</Notice>}
      {!refusal && <NewMazeSection />}
      {!refusal && <SearchSection />}
      <Section
        title="Files"
        aside={
          <Button class="build-share" variant="ghost" icon={Link} aria-haspopup="dialog" onClick={share}>
            Share as a link
          </Button>
        }
      >
        <div class="build-files">
          {!refusal && (
            <Button icon={Upload} aria-haspopup="dialog" onClick={(): void => openImport(null)}>
              Import
            </Button>
          )}
          <ExportButton room={room} />
          <Button icon={History} aria-haspopup="dialog" onClick={onHistory}>
            History
          </Button>
        </div>
      </Section>
      <Sharing />
    </div>
  )
}
