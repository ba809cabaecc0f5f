import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import { MAX_SEED } from '@mazemates/model/random'
import { CORNERS, cornerCell, middleCell } from '@mazemates/model/rounds/arena/arena'
import { carveArena } from '@mazemates/model/rounds/arena/carve-arena'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { Pause, Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { WORLDS } from '../board/worlds.ts'
import { IconButton } from '../ui/button.tsx'
import { classes } from '../ui/classes.ts'
import { faceUrl, iconUrl } from '../ui/faces.ts'
import './living-maze.css'

/** One for each corner. `tour` counts corners clockwise from its own. Routes and paces differ, so that they cross. */
const RACERS = [
  { animal: 'fox', color: 1, tour: [0, 1, 2, 3], secondsAStep: 0.15 },
  { animal: 'panda', color: 0, tour: [0, 3, 2, 1], secondsAStep: 0.16 },
  { animal: 'frog', color: 4, tour: [0, 1, 2, 3], secondsAStep: 0.18 },
  { animal: 'tiger', color: 6, tour: [0, 3, 2, 1], secondsAStep: 0.17 },
] as const

const { garden } = WORLDS
/** A hedge is one line drawn four times, each a little higher. */
const HEDGE_STROKES = [
  { color: 'rgb(0 0 0 / 0.14)', width: 0.56, drop: 0.28 },
  { color: garden.side, width: 0.56, drop: 0.14 },
  { color: garden.top, width: 0.56, drop: -0.04 },
  { color: garden.highlight, width: 0.18, drop: -0.14 },
]

function newSeed(): number {
  return Math.floor(Math.random() * MAX_SEED)
}

/** A line from each closed cell to the closed cells east and south of it. */
function hedgesOf(maze: Maze): string {
  const isClosed = (x: number, y: number): boolean => x < maze.width && y < maze.height && !maze.isPassable(x, y)
  return Array.from(maze.cells, (_, cell) => maze.positionOf(cell))
    .filter(({ x, y }) => isClosed(x, y))
    .map(({ x, y }) => `M${x} ${y}h${Number(isClosed(x + 1, y))}M${x} ${y}v${Number(isClosed(x, y + 1))}`)
    .join('')
}

function wayThrough(maze: Maze, stops: readonly Position[]): Position[] {
  return stops.slice(1).flatMap((stop, leg) => {
    const trail = Puzzle.of(maze, stops[leg], stop).solve({ search: 'bfs' })
    return trail?.positions().slice(leg === 0 ? 0 : 1) ?? []
  })
}

function Picture({ url, at: { x, y }, size }: { url: string; at: Position; size: number }): JSX.Element {
  return <image href={url} x={x - size / 2} y={y - size / 2} width={size} height={size} />
}

/** A round of Dash in a new maze, again and again. CSS moves the animals, so the page needs no board. */
export function LivingMaze(): JSX.Element {
  const [seed, setSeed] = useState(newSeed)
  const [paused, setPaused] = useState(false)
  const { maze } = useMemo(() => carveArena({ seed, racerCount: RACERS.length }, { loops: 2 }), [seed])
  const corners = CORNERS.map((corner) => cornerCell(maze, corner))
  const star = middleCell(maze)
  const racers = RACERS.map(({ animal, color, tour, secondsAStep }, home) => {
    const way = wayThrough(maze, [...tour.map((turn) => corners[(home + turn) % corners.length]), star])
    const path = `M${way.map(({ x, y }) => `${x} ${y}`).join('L')}`
    const seconds = way.length * secondsAStep
    const style = { color: SEAT_COLORS[color], '--way': `path("${path}")`, '--time': `${seconds}s` }
    return { animal, path, seconds, style }
  })
  const side = maze.width - 1
  return (
    <figure class={classes('living-maze', paused && 'paused')}>
      <svg
        viewBox={`-0.3 -0.4 ${side + 0.6} ${side + 1}`}
        role="img"
        aria-label="Four animals racing through a hedge maze"
      >
        <rect width={side} height={side} fill={garden.floor} />
        <g
          key={seed}
          class="demo-round"
          style={{ '--time': `${Math.max(...racers.map(({ seconds }) => seconds))}s` }}
          onAnimationEnd={({ animationName }): void => {
            if (animationName === 'demo-leave') setSeed(newSeed())
          }}
        >
          {racers.map(({ animal, path, style }) => (
            <path key={animal} class="demo-tail" d={path} pathLength={1} style={style} />
          ))}
          {HEDGE_STROKES.map(({ color, width, drop }) => (
            <path
              key={color}
              d={hedgesOf(maze)}
              stroke={color}
              stroke-width={width}
              transform={`translate(0 ${drop})`}
            />
          ))}
          {corners.map((corner) => (
            <Picture key={maze.indexOf(corner)} url={iconUrl('flag')} at={corner} size={1.2} />
          ))}
          {racers.map(({ animal, style }) => (
            <g key={animal} class="demo-racer" style={style}>
              <circle r={0.78} />
              <Picture url={faceUrl(animal)} at={{ x: 0, y: 0 }} size={1.12} />
            </g>
          ))}
          <Picture url={iconUrl('star')} at={star} size={1.5} />
        </g>
      </svg>
      <IconButton
        icon={paused ? Play : Pause}
        label={paused ? 'Play the animation' : 'Pause the animation'}
        onClick={(): void => setPaused(!paused)}
      />
      <figcaption>
        <b>Dash:</b> touch the other three corners, then the star
      </figcaption>
    </figure>
  )
}
