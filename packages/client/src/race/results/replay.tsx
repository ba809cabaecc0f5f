import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { STEP_MS } from '@mazemates/protocol/race/pace'
import { Pause, Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import type { Scene } from '../../board/scene.ts'
import { useSession } from '../../room/session.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { stopwatch } from '../wording.ts'
import type { PastRace } from './past-race.ts'
import { runAt } from './runs.ts'

const SPEEDS = [1, 2, 4, 8]
/** The board glides explorers between these ticks. */
const TICK_MS = 50
/** With more racers than this, only the leaders and you get a name and a trail. */
const MOST_MARKED = 8

/** Everyone's run again, side by side. */
export function Replay(race: PastRace): JSX.Element {
  const { board, puzzle, runs } = race
  const mySeat = useSession().me.value.id
  const lastStepAt = Math.max(...runs.map(({ times }) => times[times.length - 1]))
  const length = Math.ceil(lastStepAt / STEP_MS) * STEP_MS
  const [time, setTime] = useState(0)
  const [speed, setSpeed] = useState(2)
  const [paused, setPaused] = useState(false)
  const playing = !paused && time < length

  useEffect(() => {
    if (!playing) return undefined
    const startedAt = performance.now()
    const advance = (): void => setTime(Math.min(length, time + (performance.now() - startedAt) * speed))
    const timer = setInterval(advance, TICK_MS)
    return (): void => clearInterval(timer)
  }, [playing, speed])
  useLayoutEffect(() => board.update(sceneAt(race, time, mySeat)), [board, puzzle, runs, time])
  useLayoutEffect(() => (): void => board.update({ explorers: [], trails: [] }), [board])

  return (
    <fieldset class="toolbar race-replay" aria-label="Replay controls">
      <IconButton
        variant="ghost"
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        onClick={(): void => {
          if (time >= length) setTime(0)
          setPaused(playing)
        }}
      />
      <input
        type="range"
        aria-label="Replay time"
        aria-valuetext={stopwatch(time)}
        min={0}
        max={length}
        step={STEP_MS}
        value={time}
        onInput={(event): void => {
          setPaused(true)
          setTime(event.currentTarget.valueAsNumber)
        }}
      />
      <span>{stopwatch(time)}</span>
      <Button
        variant="ghost"
        aria-label={`Speed ${speed}×`}
        onClick={(): void => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
      >
        {speed}×
      </Button>
    </fieldset>
  )
}

function sceneAt({ puzzle, runs, placings }: PastRace, time: number, mySeat: number): Partial<Scene> {
  const racers = placings.map(({ seat, name, color }, place) => ({
    ...runAt(puzzle.maze, runs[place], time),
    id: seat,
    mine: seat === mySeat,
    color: SEAT_COLORS[color],
    name: seat === mySeat ? 'You' : place < MOST_MARKED ? name : undefined,
  }))
  return {
    explorers: racers,
    trails: racers.filter(({ name }) => name).map(({ cells, color }) => ({ cells, color: `${color}59` })),
  }
}
