import { LoaderCircle, RefreshCw } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { BoardView } from '../../board/board-view.tsx'
import { useSession } from '../../room/session.ts'
import { useRoomBoard } from '../../room/use-room-board.ts'
import { Notice } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { WalkKeys } from '../../walk/walk-keys.tsx'
import type { Screening } from '../screening.ts'
import { nameRecipe } from '../wording.ts'
import { usePlaybackBoard } from './use-playback-board.ts'

export function Stage({ screening }: { screening: Screening | null }): JSX.Element {
  if (!screening) return <StillBoard />
  return (
    <>
      <SingleBoard screening={screening} />
      <Wait screening={screening} />
    </>
  )
}

/** A solve runs from your explorer, so you can walk to where it should begin. */
function StillBoard(): JSX.Element {
  const { built, whyNot, puzzle: inPlay } = useSession()
  const { puzzle } = built.value
  const { onBoard } = useRoomBoard({ puzzle })
  return (
    <BoardView label={`The maze, ${puzzle.getWidth()} by ${puzzle.getHeight()}`} onBoard={onBoard} zoomButtons>
      {!whyNot('play') && puzzle === inPlay.value && <WalkKeys />}
    </BoardView>
  )
}

function SingleBoard({ screening }: { screening: Screening }): JSX.Element {
  const [board, setBoard] = useState<Board | null>(null)
  usePlaybackBoard(board, screening, 0)
  return <BoardView label={`The maze. ${nameRecipe(screening.recipe)}`} onBoard={setBoard} zoomButtons />
}

function Wait({ screening }: { screening: Screening }): JSX.Element | null {
  const failure = screening.failure.value
  if (screening.playbacks.value.length > 0) return null
  if (!failure) {
    return (
      <p class="watch-wait">
        <LoaderCircle class="spin" aria-hidden />
        Working out the steps
      </p>
    )
  }
  return (
    <div class="watch-wait failed">
      <Notice tone="error">{failure}</Notice>
      <Button onClick={(): Promise<void> => screening.record()}>Try again</Button>
      <Button variant="primary" icon={RefreshCw} onClick={(): void => location.reload()}>
        Reload
      </Button>
    </div>
  )
}
