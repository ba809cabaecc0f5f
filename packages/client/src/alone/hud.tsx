import type { Targets } from '@mazemates/model/alone/medals'
import { formatCount } from '@mazemates/model/words'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Icon } from '../race/party/icon.tsx'
import { stopwatch } from '../race/wording.ts'
import { Face } from '../ui/avatar.tsx'
import { classes } from '../ui/classes.ts'
import { play } from '../ui/sounds.ts'
import { useElapsed } from '../ui/use-elapsed.ts'
import type { Attempt } from './attempt.ts'
import type { Racer } from './racers.ts'
import { describeCost, MEDAL_NAMES } from './wording.ts'

const TENTH_MS = 100

/** The time of the run so far. The component renders again at each tenth of a second while it lasts. */
function useRunTime({ phase, clock, startsAt, runner }: Attempt): number {
  const isRunning = phase.value === 'running'
  const elapsed = useElapsed(clock, startsAt, TENTH_MS, isRunning ? undefined : Number.NEGATIVE_INFINITY)
  return isRunning ? Math.max(0, elapsed) : runner.time
}

export function Stopwatch({ attempt }: { attempt: Attempt }): JSX.Element {
  return (
    <p class="round-clock" role="timer" aria-label="Your time">
      {stopwatch(useRunTime(attempt))}
    </p>
  )
}

/** What the run has cost, beside the most that each medal allows. It counts every step alike, so it tells no way. */
export function MedalTargets({ attempt, targets }: { attempt: Attempt; targets: Targets }): JSX.Element {
  const [, setMoves] = useState(0)
  useEffect(() => attempt.events.on('move', () => setMoves((moves) => moves + 1)), [attempt])
  const { cost } = attempt.runner
  return (
    <ul class="alone-targets" aria-label="Medals">
      <li data-testid="cost">{describeCost(attempt.course, cost)}</li>
      {(['gold', 'silver'] as const).map((medal) => (
        <li key={medal} class={classes(cost > targets[medal] && 'missed')}>
          <Icon name={medal} label={`${MEDAL_NAMES[medal]}: at most`} />
          {formatCount(targets[medal])}
        </li>
      ))}
      <li>
        <Icon name="bronze" label="Bronze:" />
        any
      </li>
    </ul>
  )
}

/** The times to beat. */
export function Ghosts({ attempt, ghosts }: { attempt: Attempt; ghosts: readonly Racer[] }): JSX.Element {
  const time = useRunTime(attempt)
  const ahead = ghosts.filter(({ run }) => run.time < time)
  useEffect(() => {
    if (ahead.length > 0 && attempt.mayMove()) play('rival')
  }, [ahead.length])
  return (
    <ul class="alone-ghosts" aria-label="Ghosts">
      {ghosts.map((ghost) => (
        <li key={ghost.id} class={classes('party-sheet', ahead.includes(ghost) && 'ahead')}>
          <Face animal={ghost.animal} color={ghost.color} />
          <bdi class="truncate">{ghost.name}</bdi>
          {stopwatch(ghost.run.time, 2)}
          {ahead.includes(ghost) && <Icon name="flag" label="has finished" />}
        </li>
      ))}
    </ul>
  )
}
