import { LEVEL_COUNT, levelCourse } from '@mazemates/model/alone/levels'
import { type Rating, rateDifficulty } from '@mazemates/model/analysis/difficulty'
import { formatCount } from '@mazemates/model/words'
import { LayoutGrid } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'
import { capitalized } from '../../ui/words.ts'
import { CardButton } from '../cards.tsx'
import { PlayMaze } from '../play-maze.tsx'
import { LevelsDialog } from './levels-dialog.tsx'
import { awardMedal, finishedLevels, furthestLevel, medalOn } from './progress.ts'

/** Play alone. It opens on the first level that is still to do. A reload stays on a level that is being played again. */
export function LevelsPage(): JSX.Element {
  const [level, setLevel] = useState(() => Math.min(history.state?.level ?? LEVEL_COUNT, furthestLevel()))
  const [isChoosing, setChoosing] = useState(false)
  const course = useMemo(() => levelCourse(level), [level])
  const { score, difficulty } = useMemo(() => rateDifficulty(course.puzzle) as Rating, [course])
  useEffect(() => history.replaceState(medalOn(level) ? { level } : null, ''), [level])
  const choose = (): void => setChoosing(true)
  const isLast = level === LEVEL_COUNT
  return (
    <>
      <PlayMaze
        key={level}
        {...course}
        title={`Level ${level}`}
        subtitle={`${capitalized(difficulty)} ${formatCount(score)}`}
        notice={finishedLevels.trouble.value}
        buttons={
          <Button variant="ghost" icon={LayoutGrid} onClick={choose}>
            Levels
          </Button>
        }
        note={isLast && <p class="alone-note">That was the last level. Can you turn them all to gold?</p>}
        next={
          <CardButton variant="primary" onClick={isLast ? choose : (): void => setLevel(level + 1)}>
            {isLast ? 'See your medals' : 'Next maze'}
          </CardButton>
        }
        onFinish={(medal): void => awardMedal(level, medal)}
      />
      {isChoosing && <LevelsDialog current={level} onChoose={setLevel} onClose={(): void => setChoosing(false)} />}
    </>
  )
}
