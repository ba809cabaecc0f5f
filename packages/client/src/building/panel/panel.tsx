import { STACK_KINDS } from '@mazemates/model/containers/kinds'
import { History, Upload } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { ExportButton } from '../../files/export-button.tsx'
import { openImport } from '../../files/import-request.ts'
import { useSession } from '../../room/session.ts'
import { Notice, Section } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { Segmented } from '../../ui/choices.tsx'
import { lazy } from '../../ui/lazy.tsx'
import type { OverlayName } from '../analysis/analyst.ts'
import type { LiveAnalysis } from '../analysis/live-analysis.ts'
import { OverlayChoice } from '../analysis/overlays.tsx'
import { SolveButton } from './command-buttons.tsx'
import { NewMaze } from './new-maze.tsx'
import { changeOrder, order } from './order.ts'
import { ThisMaze } from './this-maze.tsx'

const HistoryDialog = lazy(async () => (await import('../history/history-dialog.tsx')).HistoryDialog)

const STACKS = STACK_KINDS.map((value) => ({ value, label: value }))

interface PanelProps {
  analysis: LiveAnalysis
  overlayNames: readonly OverlayName[]
}

export function Panel({ analysis, overlayNames }: PanelProps): JSX.Element {
  const refusal = useSession().whyNot('lead')
  return (
    <div class="build-panel">
      <ThisMaze analysis={analysis} />
      <OverlayChoice names={overlayNames} />
      {refusal && (
        <Notice>{refusal.code === 'racing' ? 'The maze is locked while the race is on.' : refusal.message}</Notice>
      )}
      {!refusal && <NewMaze />}
      {!refusal && <Search />}
      <Files />
    </div>
  )
}

function Search(): JSX.Element {
  return (
    <Section title="Depth-first search">
      <div class="build-search">
        <Segmented
          label="Stack"
          hideLabel
          options={STACKS}
          value={order.value.stack}
          onChange={(stack): void => changeOrder({ stack })}
        />
        <SolveButton />
      </div>
    </Section>
  )
}

function Files(): JSX.Element {
  const { room, whyNot } = useSession()
  const [showsHistory, setShowsHistory] = useState(false)
  return (
    <Section title="Files">
      <div class="build-files">
        {!whyNot('lead') && (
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
  )
}
