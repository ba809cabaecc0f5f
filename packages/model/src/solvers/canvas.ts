import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'
import type { RunEvent } from './record.ts'

/** What a program has drawn. A flood fill rewrites every square after every move, and only the changes are kept. */
export class Canvas {
  private readonly maze: Maze
  private readonly colors = new Map<number, string>()
  private readonly texts = new Map<number, string>()
  private readonly walls = new Map<number, string>()

  constructor(maze: Maze) {
    this.maze = maze
  }

  /** Returns false for drawing that changes nothing, and true for every other event. */
  apply(event: RunEvent): boolean {
    switch (event.kind) {
      case 'color':
        return this.set(this.colors, event.cell, event.color)
      case 'text':
        return this.set(this.texts, event.cell, event.text)
      case 'wall':
        return this.set(this.walls, event.cell, 'wall')
      case 'clear-color':
        return this.colors.delete(this.maze.indexOf(event.cell))
      case 'clear-text':
        return this.texts.delete(this.maze.indexOf(event.cell))
      case 'clear-wall':
        return this.walls.delete(this.maze.indexOf(event.cell))
      case 'clear-colors':
        return wipe(this.colors)
      case 'clear-texts':
        return wipe(this.texts)
      default:
        return true
    }
  }

  private set(layer: Map<number, string>, cell: Position, value: string): boolean {
    const index = this.maze.indexOf(cell)
    const isNew = layer.get(index) !== value
    layer.set(index, value)
    return isNew
  }
}

function wipe(layer: Map<number, string>): boolean {
  const hadAny = layer.size > 0
  layer.clear()
  return hadAny
}
