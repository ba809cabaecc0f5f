// Type-checked beside the installed tarball. Each expected error proves that a type has not decayed to `any`.
import { Direction, Puzzle } from 'mazemates/model'
import { joinRoom } from 'mazemates/sdk'

const room = await joinRoom('http://localhost:3000/r/id#key', { name: 'Otter' })
const puzzle: Puzzle = room.puzzle
await room.move(Direction.getClockwise('NORTH'))
await room.edit({ tool: 'clear', cells: [{ x: 1, y: 0 }] })

// @ts-expect-error A position has a y.
puzzle.clear({ x: 1 })
// @ts-expect-error A width is a number.
room.puzzle.getWidth().toUpperCase()
// @ts-expect-error There is no such tool.
await room.edit({ tool: 'paint', cells: [] })

// @ts-expect-error What is marked internal is left out of the types.
room.state
// @ts-expect-error The same in the model.
puzzle.maze.cells
// @ts-expect-error And for an overload.
new Puzzle(1, 1, new Uint8Array(1))
