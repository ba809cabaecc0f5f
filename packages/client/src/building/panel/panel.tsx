import { History, Upload } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { ExportButton } from '../../files/export-button.tsx'
import { openImport } from '../../files/import-request.ts'
import { useSession } from '../../room/session.ts'
import { Notice, Section } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { lazy } from '../../ui/lazy.tsx'
import type { OverlayName } from '../analysis/analyzer.ts'
import type { LiveAnalysis } from '../analysis/live-analysis.ts'
import { OverlayChoice } from '../analysis/overlays.tsx'
import { NewMazeSection, SearchSection } from './commands.tsx'
import { ThisMaze } from './this-maze.tsx'

const HistoryDialog = lazy(async () => (await import('../history/history-dialog.tsx')).HistoryDialog)

interface PanelProps {
  analysis: LiveAnalysis
  overlayNames: readonly OverlayName[]
}

export function Panel({ analysis, overlayNames }: PanelProps): JSX.Element {
  const { room, whyNot } = useSession()
  const [showsHistory, setShowsHistory] = useState(false)
  const refusal = whyNot('lead')
  return (
    <div class="build-panel">
      <ThisMaze analysis={analysis} />
      <OverlayChoice names={overlayNames} />
      {refusal && (
        <Notice>{refusal.code === 'racing' ? 'The maze is locked while the race is on.' : refusal.message}</Notice>
      )}
      {!refusal && <NewMazeSection />}
      {!refusal && <SearchSection />}
      <Section title="Files">
        <div class="build-files">
          {!refusal && (
            <Button icon={Upload} aria-haspopup="dialog" onClick={(): void => openImport(null)}>
              Import
            </Button>
          )}
          <ExportButton room={room} />
          <Button icon={History} aria-haspopup="dialog" onClick={(): void => setShowsHistory(true)}>
            History
          </Button>
        </div>
        {showsHistory && <HistoryDialog onClose={(): void => setShowsHistory(false)} />}
      </Section>
    </div>
  )
}
