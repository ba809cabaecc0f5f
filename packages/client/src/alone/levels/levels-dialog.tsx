import { LEVEL_COUNT, styleOfLevel } from '@mazemates/model/alone/levels'
import { MEDALS } from '@mazemates/model/alone/medals'
import type { JSX } from 'preact'
import { WORLDS } from '../../board/worlds.ts'
import { Icon } from '../../race/party/icon.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { worldFor } from '../alone-frame.tsx'
import { MEDAL_NAMES } from '../wording.ts'
import { furthestLevel, medalOn } from './progress.ts'
import './levels-dialog.css'

const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, place) => place + 1)

interface LevelsDialogProps {
  current: number
  onChoose(level: number): void
  onClose(): void
}

export function LevelsDialog({ current, onChoose, onClose }: LevelsDialogProps): JSX.Element {
  const furthest = furthestLevel()
  return (
    <Dialog title="Levels" onClose={onClose}>
      <p class="levels-medals">
        {MEDALS.map((medal) => (
          <span key={medal}>
            <Icon name={medal} label={MEDAL_NAMES[medal]} />
            {LEVELS.filter((level) => medalOn(level) === medal).length}
          </span>
        ))}
      </p>
      <div class="levels">
        {LEVELS.map((level) => {
          const medal = medalOn(level)
          return (
            <button
              key={level}
              type="button"
              style={{ '--page': WORLDS[worldFor(styleOfLevel(level))].page }}
              aria-label={medal ? `Level ${level}, ${medal}` : `Level ${level}`}
              aria-current={level === current}
              autofocus={level === current}
              disabled={level > furthest}
              onClick={(): void => {
                onChoose(level)
                onClose()
              }}
            >
              {level}
              {medal && <Icon name={medal} />}
            </button>
          )
        })}
      </div>
    </Dialog>
  )
}
