import type { Cells } from '@mazemates/model/exercises/rules'
import type { Task } from '@mazemates/model/exercises/task'
import type { Maze } from '@mazemates/model/maze'
import { nameCell } from '@mazemates/model/position'
import type { JSX } from 'preact'
import { classes } from '../ui/classes.ts'

interface AnswerStripProps {
  task: Task
  maze: Maze
  cells: Cells
  /** From 1. */
  wrongStep?: number
}

/** A container's cells get letters, since numbers show its visits. */
export function letterAt(place: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + place)
}

/** The cells of an answer, in order. */
export function AnswerStrip({ task, maze, cells, wrongStep }: AnswerStripProps): JSX.Element {
  const end = task.kind === 'container' && (task.search === 'dfs' ? 'Top' : 'Front')
  return (
    <ol class="exercise-strip" aria-label="The answer">
      {cells.map((cell, place) => (
        <li key={place} class={classes(place + 1 === wrongStep && 'wrong')}>
          <b>{end ? (place === 0 && end) || letterAt(place) : place + 1}</b> {nameCell(maze.positionOf(cell))}
        </li>
      ))}
    </ol>
  )
}
