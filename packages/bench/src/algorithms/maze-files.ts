import assert from 'node:assert/strict'
import { exportMaze } from '@mazemates/model/formats/export/export-maze'
import { writeMazeLink } from '@mazemates/model/formats/link/maze-link'
import type { Puzzle } from '@mazemates/model/puzzle'
import { Transformer } from '@napi-rs/image'
import { encode } from 'fast-png'

export interface MazeFile {
  /** The puzzle has an outer wall, and its passages are on the odd cells. */
  write(puzzle: Puzzle): Uint8Array | string
  readonly terrain?: boolean
  /** Where the kind cannot hold the usual sides, or is slow. The second has ten times the cells. */
  readonly sides?: readonly [number, number]
}

function draw({ maze }: Puzzle, symbol: (open: boolean, x: number, y: number) => string): string {
  const row = (y: number): string =>
    Array.from({ length: maze.width }, (_, x) => symbol(maze.isPassable(x, y), x, y)).join('')
  return Array.from({ length: maze.height }, (_, y) => row(y)).join('\n')
}

function toMovingAi(puzzle: Puzzle): string {
  const rows = draw(puzzle, (open) => (open ? '.' : '@'))
  return `type octile\nheight ${puzzle.getHeight()}\nwidth ${puzzle.getWidth()}\nmap\n${rows}`
}

function toThinWalls(puzzle: Puzzle): string {
  return draw(puzzle, (open, x, y) => {
    if (x % 2 === 1) return open ? '   ' : '---'
    return y % 2 === 0 ? '+' : open ? ' ' : '|'
  })
}

function toWallList({ maze }: Puzzle): string {
  const lines: string[] = []
  for (let x = 1; x < maze.width; x += 2) {
    for (let y = maze.height - 2; y > 0; y -= 2) {
      const wall = (dx: number, dy: number): number => Number(!maze.isPassable(x + dx, y + dy))
      lines.push([x >> 1, (maze.height - 2 - y) >> 1, wall(0, -1), wall(1, 0), wall(0, 1), wall(-1, 0)].join(' '))
    }
  }
  return lines.join('\n')
}

function toLink(puzzle: Puzzle): string {
  const written = writeMazeLink('https://mazemates.example/', { puzzle })
  assert(written.ok)
  return written.link
}

/** Our exporter gives small mazes bigger cells, so its pictures would not grow with the maze. */
function toPng({ maze }: Puzzle, cellPixels: number): Uint8Array {
  const side = cellPixels * maze.width
  const data = new Uint8Array(side * side).map((_, pixel) => {
    return 255 * Number(maze.isPassable(Math.floor((pixel % side) / cellPixels), Math.floor(pixel / side / cellPixels)))
  })
  return encode({ width: side, height: side, data, channels: 1 })
}

function picture(convert: (png: Transformer) => Uint8Array): MazeFile {
  return { write: (puzzle) => convert(new Transformer(toPng(puzzle, 5))), sides: [65, 205] }
}

/** As another program might draw it: a rectangle for each wall. */
function toRectangles(puzzle: Puzzle): string {
  const walls = draw(puzzle, (open, x, y) => (open ? '' : `<rect x="${x}" y="${y}" width="1" height="1"/>`))
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${puzzle.getWidth()} ${puzzle.getHeight()}">${walls}</svg>`
}

/** A file for each reader. GIF is missing, because nothing that we install writes one. */
export const MAZE_FILES: Record<string, MazeFile> = {
  text: { write: (puzzle) => exportMaze(puzzle, 'txt') },
  'text, with terrain': { write: (puzzle) => exportMaze(puzzle, 'txt'), terrain: true },
  'thin walls': { write: toThinWalls },
  'list of walls': { write: toWallList, sides: [89, 281] },
  'Moving AI': { write: toMovingAi },
  CSV: { write: (puzzle) => exportMaze(puzzle, 'csv') },
  JSON: { write: (puzzle) => exportMaze(puzzle, 'json') },
  link: { write: toLink, sides: [81, 255] },
  PNG: { write: (puzzle) => toPng(puzzle, 2) },
  JPEG: picture((png) => png.jpegSync(90)),
  WebP: picture((png) => png.webpSync(90)),
  BMP: picture((png) => png.bmpSync()),
  'SVG, our own': { write: (puzzle) => exportMaze(puzzle, 'svg') },
  'SVG, of rectangles': { write: toRectangles, sides: [65, 205] },
}
