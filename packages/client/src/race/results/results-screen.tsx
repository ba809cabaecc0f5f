import type { Run } from '@mazemates/model/rounds/round-kind'
import type { Round } from '@mazemates/protocol/race/state'
import { Clapperboard, Footprints, Trophy } from 'lucide-preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { useSession } from '../../room/session.ts'
import { Segmented } from '../../ui/choices.tsx'
import { PathReview } from '../classic/path-review.tsx'
import { ResultsCard } from '../classic/results-card.tsx'
import { LobbyPanel, PANEL_TITLE } from '../lobby/lobby-panel.tsx'
import { StartButtons } from '../lobby/start-buttons.tsx'
import type { Screen } from '../screen.ts'
import { Replay } from './replay.tsx'
import './results.css'

type View = 'podium' | 'path' | 'replay'

/** The podium, and two ways to look back at the race. Null unless results are showing. */
export function useResultsScreen(board: Board | null): Screen | null {
  const { me, race } = useSession()
  const round = race.value.round?.results ? race.value.round : null
  const runs = useRuns(round)
  const [view, setView] = useState<View>('podium')
  useLayoutEffect(() => setView('podium'), [round?.maze.id])

  if (!round?.results) return null
  const { results } = round
  const { puzzle } = round.maze
  const raced = results.placings.some(({ seat }) => seat === me.value.id)
  const past = board && runs && { board, puzzle, runs, placings: results.placings }
  return {
    scene: {
      label: `The maze of round ${round.number}`,
      explorers: [],
      input: { mode: view === 'podium' ? 'none' : 'pan' },
      zoomButtons: view !== 'podium',
    },
    above: (
      <div class="race-views">
        <Segmented
          label="After the race"
          hideLabel
          options={[
            { value: 'podium', label: 'Results', icon: Trophy },
            { value: 'path', label: raced ? 'My path' : 'Paths', icon: Footprints, disabled: !past },
            { value: 'replay', label: 'Replay', icon: Clapperboard, disabled: !past },
          ]}
          value={view}
          onChange={setView}
        />
      </div>
    ),
    overlay: view === 'podium' && (
      <ResultsCard results={results} puzzle={puzzle} myRun={runs?.find(({ seat }) => seat === me.value.id)} />
    ),
    toolbar: (
      <div class="race-after">
        {past && view === 'path' && <PathReview {...past} />}
        {past && view === 'replay' && <Replay {...past} />}
        <StartButtons rematch />
      </div>
    ),
    panel: <LobbyPanel />,
    panelTitle: PANEL_TITLE,
    keepToolbar: view === 'podium',
  }
}

/** Each placed racer's run, winner first. Null until the server has sent the runs and, after fog, the whole maze. */
function useRuns(round: Round | null): readonly Run[] | null {
  const { room } = useSession()
  const [loaded, setLoaded] = useState<{ mazeId: number; runs: Run[] } | null>(null)
  useEffect(() => {
    setLoaded(null)
    const placings = round?.results?.placings
    if (!placings?.length) return
    void room.send('get-runs', {}).then((answer) => {
      if (!answer.ok) return
      const runs = placings.flatMap(({ seat }) => answer.runs.filter((run) => run.seat === seat))
      setLoaded({ mazeId: answer.mazeId, runs })
    })
  }, [room, round?.maze.id])
  return round && !round.masked && loaded?.mazeId === round.maze.id ? loaded.runs : null
}
