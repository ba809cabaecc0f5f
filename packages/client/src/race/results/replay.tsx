import { FLOOR_MS } from '@mazemates/model/step'
import { animalOf } from '@mazemates/protocol/people/animals'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { Pause, Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Scene } from '../../board/scene.ts'
import { useSession } from '../../room/session.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { stopwatch } from '../wording.ts'
import { type PastRace, runAt } from './runs.ts'

const SPEEDS = [1, 2, 4, 8]
const SCRUB_SPEED = 8
/** How often the replay advances. The board glides the explorers in between. */
const TICK_MS = 50
/** With more racers than this, only the leaders and you get a trail. */
const MOST_TRAILS = 8

/** Everyone's run again, side by side. */
export function Replay(race: PastRace): JSX.Element {
  const { board, puzzle, runs } = race
  const { room } = useSession()
  const lastStepAt = Math.max(...runs.map(({ times }) => times[times.length - 1]))
  const length = Math.ceil(lastStepAt / FLOOR_MS) * FLOOR_MS
  const [time, setTime] = useState(0)
  const [speed, setSpeed] = useState(2)
  const [paused, setPaused] = useState(false)
  const playing = !paused && time < length

  // A layout effect, because a plain one would stop the timer a frame late, and its last tick would undo a scrub.
  useLayoutEffect(() => {
    if (!playing) return undefined
    const startedAt = performance.now()
    const advance = (): void => setTime(Math.min(length, time + (performance.now() - startedAt) * speed))
    const timer = setInterval(advance, TICK_MS)
    return (): void => clearInterval(timer)
  }, [playing, speed])
  // Glides keep pace with the replay, and hurry while it is scrubbed.
  const floorMs = FLOOR_MS / (paused ? SCRUB_SPEED : speed)
  useLayoutEffect(() => board.update(sceneAt(race, time, floorMs, room)), [board, puzzle, runs, time])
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
        step={FLOOR_MS}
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

function sceneAt(
  { puzzle, runs, placings }: PastRace,
  time: number,
  floorMs: number,
  { me, state }: Room,
): Partial<Scene> {
  const racers = placings.map(({ seat, name, color }, place) => {
    const pose = runAt(puzzle.maze, runs[place], time)
    return {
      ...pose,
      floorMs,
      id: seat,
      mine: seat === me.id,
      color: SEAT_COLORS[color],
      animal: animalOf(findSeat(state, seat) ?? { id: seat, name }),
      name: seat === me.id ? 'You' : name,
      finished: seat !== me.id && puzzle.isGoalAt(pose.position),
    }
  })
  return {
    explorers: racers,
    trails: racers
      .filter(({ mine }, place) => mine || place < MOST_TRAILS)
      .map(({ cells, color }) => ({ cells, color: `${color}59` })),
  }
}
