import { ORIGIN_VERBS } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { ImportDialog } from '../files/file-importer.tsx'
import { Layout, Toolbar } from '../room/layout.tsx'
import { nameInSentence, say } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { mazeIsShown } from '../room/use-room-board.ts'
import { lazy } from '../ui/lazy.tsx'
import { stopAll } from '../ui/listen.ts'
import { useWalker } from '../walk/room-walker.ts'
import { LabButtons } from '../walk/walk-buttons.tsx'
import { WalkKeys } from '../walk/walk-keys.tsx'
import { LiveAnalysis } from './analysis/live-analysis.ts'
import { showNextOverlay, useOverlayNames } from './analysis/overlays.tsx'
import { BuildBoard } from './build-board.tsx'
import { Editor } from './drawing/editor.ts'
import { isChosen } from './drawing/tools.ts'
import { KeyboardCursor } from './keys/keyboard-cursor.tsx'
import { useShortcuts } from './keys/use-shortcuts.ts'
import { RandomizeButton, SolveButton } from './panel/commands.tsx'
import { Panel } from './panel/panel.tsx'
import { BriefVerdict } from './panel/this-maze.tsx'
import { TerrainPalette } from './terrain-palette.tsx'
import { MainTools, Rail, ViewerTools } from './toolbars.tsx'
import { KeptNotice } from './unsent/kept-notice.tsx'
import './build.css'

const HelpDialog = lazy(async () => (await import('./keys/help-dialog.tsx')).HelpDialog)
const HistoryDialog = lazy(async () => (await import('./history/history-dialog.tsx')).HistoryDialog)

export function BuildTab(): JSX.Element {
  const { room, work, whyNot, phase } = useSession()
  const editor = useMemo(() => new Editor(room, work), [room, work])
  const analysis = useMemo(() => new LiveAnalysis(room, editor.unsent), [room, editor])
  const walker = useWalker()
  const overlayNames = useOverlayNames()
  const cursorArea = useRef<HTMLDivElement>(null)
  const [showsHelp, setShowsHelp] = useState(false)
  const showHelp = (): void => setShowsHelp(true)
  const [showsHistory, setShowsHistory] = useState(false)
  const showHistory = (): void => setShowsHistory(true)
  const mayEdit = !whyNot('edit')
  const walks = !whyNot('play') && phase.value !== 'countdown' && phase.value !== 'racing'

  useLayoutEffect(() => listenToRoom(room, editor), [room, editor])
  // Preload the dialogs, so that they open while the connection is down.
  useEffect(() => {
    if (!mazeIsShown.value) return
    HelpDialog.preload()
    HistoryDialog.preload()
    ImportDialog.preload()
  }, [mazeIsShown.value])
  useShortcuts(editor, {
    cursor: () => cursorArea.current?.focus(),
    overlay: () => showNextOverlay(overlayNames),
    help: showHelp,
  })

  return (
    <Layout
      stage={
        <div class="build-stage">
          {mayEdit && <Rail editor={editor} onHelp={showHelp} />}
          <BuildBoard editor={editor} analysis={analysis}>
            <KeyboardCursor editor={editor} areaRef={cursorArea} />
            <KeptNotice onOpen={showHistory} />
          </BuildBoard>
          {showsHistory && <HistoryDialog onClose={(): void => setShowsHistory(false)} />}
          {showsHelp && <HelpDialog onClose={(): void => setShowsHelp(false)} />}
        </div>
      }
      toolbar={
        <>
          {mayEdit && isChosen('terrain') && <TerrainPalette />}
          <Toolbar label="Tools">
            {mayEdit && <MainTools />}
            {mayEdit && <span class="toolbar-divider" />}
            {walks && (
              <div class="build-walk">
                <LabButtons walker={walker} />
                <WalkKeys walker={walker} />
              </div>
            )}
            {!mayEdit && <ViewerTools onHelp={showHelp} />}
          </Toolbar>
        </>
      }
      toolbarAside
      panelTitle="Maze"
      panel={<Panel analysis={analysis} overlayNames={overlayNames} onHistory={showHistory} />}
      peek={
        <div class="build-peek">
          <BriefVerdict analysis={analysis} />
          {mayEdit && <RandomizeButton />}
          {mayEdit && <SolveButton />}
        </div>
      }
    />
  )
}

/** Reacts to others' changes to the maze. Returns a function that stops, and takes my pointer off their boards. */
function listenToRoom(room: Room, editor: Editor): () => void {
  return stopAll(
    room.on('event', (event) => {
      if (event.type === 'edited' && event.edit.open !== undefined && event.by !== room.me.id) {
        say(`${nameInSentence(room, event.by)} switched the 2x2 rule ${event.edit.open ? 'off' : 'on'}.`)
      }
      if (event.type !== 'maze-replaced' || event.by === room.me.id) return
      say(`${nameInSentence(room, event.by)} ${ORIGIN_VERBS[event.origin]}. History keeps the one before.`)
    }),
    room.on('change', () => editor.cancelIfRefused()),
    () => editor.cancel(),
    () => room.point({ at: null, view: null }),
  )
}
