import { carve } from '@mazemates/model/generators/generators'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import { MAX_SEED } from '@mazemates/model/random'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { Pause, Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { IconButton } from '../ui/button.tsx'
import { classes } from '../ui/classes.ts'
import './living-maze.css'

const SIDE = 21
const GOAL: Position = { x: 10, y: 10 }
const LAST = SIDE - 1
const CORNERS: readonly Position[] = [
  { x: 0, y: 0 },
  { x: LAST, y: 0 },
  { x: LAST, y: LAST },
  { x: 0, y: LAST },
]
const NAMES = ['Otter', 'Fox', 'Wren', 'Hare']
const SECONDS_A_STEP = 0.2
const STAR = 'M0-.62.18-.22.6-.19.28.1.37.52 0 .3-.37.52-.28.1-.6-.19-.18-.22z'

function newSeed(): number {
  return Math.floor(Math.random() * MAX_SEED)
}

/** Four explorers race to the middle of a new maze, again and again. CSS moves them, so the page needs no board. */
export function LivingMaze(): JSX.Element {
  const [seed, setSeed] = useState(newSeed)
  const [paused, setPaused] = useState(false)
  const maze = carve({ width: SIDE, height: SIDE, generator: 'kruskal', seed })
  const open = Array.from(maze.cells, (_, index) => maze.positionOf(index)).filter(({ x, y }) => maze.isPassable(x, y))
  const ways = CORNERS.map((corner) => Puzzle.of(maze, corner, GOAL).solve()?.positions() ?? [])
  const racers = ways.map((way, place) => {
    const path = `M${way.map(({ x, y }) => `${x} ${y}`).join('L')}`
    const time = `${way.length * SECONDS_A_STEP}s`
    return {
      name: NAMES[place],
      path,
      style: { color: SEAT_COLORS[place], '--way': `path("${path}")`, '--time': time },
    }
  })
  return (
    <div class={classes('living-maze', paused && 'paused')}>
      <svg
        viewBox={`-1.3 -1.3 ${SIDE + 1.6} ${SIDE + 1.6}`}
        role="img"
        aria-label="Four explorers racing through a maze"
      >
        <g
          key={seed}
          class="demo-round"
          style={{ '--time': `${Math.max(...ways.map(({ length }) => length)) * SECONDS_A_STEP}s` }}
          onAnimationEnd={({ animationName }): void => {
            if (animationName === 'demo-leave') setSeed(newSeed())
          }}
        >
          <path class="demo-paths" d={open.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join('')} />
          {racers.map(({ name, path, style }) => (
            <path key={name} class="demo-trail" d={path} pathLength={1} style={style} />
          ))}
          {racers.map(({ name, style }) => (
            <g key={name} class="demo-racer" style={style}>
              <g class="demo-explorer">
                <circle r={0.48} />
                <path d="M.3 0-.22.22-.1 0-.22-.22z" />
              </g>
              <g class="demo-name">
                <rect x={-1.1} y={-1.55} width={2.2} height={0.9} rx={0.45} />
                <text y={-0.9}>{name}</text>
              </g>
            </g>
          ))}
          <path class="demo-goal" d={STAR} transform={`translate(${GOAL.x} ${GOAL.y})`} />
        </g>
      </svg>
      <IconButton
        icon={paused ? Play : Pause}
        label={paused ? 'Play the animation' : 'Pause the animation'}
        onClick={(): void => setPaused(!paused)}
      />
    </div>
  )
}
