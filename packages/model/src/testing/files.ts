import { importMaze } from '../formats/import/import-maze.ts'
import type { ImportOptions } from '../formats/import/reading.ts'
import { toText } from '../formats/text.ts'

/** The maze in our text, with `/` between rows, or the refusal's message. */
export function read(file: string | Uint8Array, options?: ImportOptions): string {
  const result = importMaze(bytesOf(file), options)
  return result.ok ? toText(result.puzzle).replaceAll('\n', '/') : result.message
}

export function notesOn(file: string | Uint8Array, options?: ImportOptions): readonly string[] {
  const result = importMaze(bytesOf(file), options)
  if (!result.ok) throw new Error(result.message)
  return result.notes
}

export function bytesOf(file: string | Uint8Array): Uint8Array {
  return typeof file === 'string' ? new TextEncoder().encode(file) : file
}

/** One maze, as each kind of text file spells it. */
export const SAMPLE_MAZE = '#####/#S..#/###.#/#G..#/#####'
export const SAMPLES = {
  ours: '#####\n#S..#\n###.#\n#G..#\n#####\n',
  cs50: '#####\n#A  #\n### #\n#B  #\n#####\n',
  advent: '#####\n#S..#\n###.#\n#E..#\n#####\n',
  pacman: '%%%%%\n%P  %\n%%% %\n%.  %\n%%%%%\n',
  micromouse: 'o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n',
  twoDashes: '+--+--+\n|S    |\n+--+  +\n| G   |\n+--+--+\n',
  commas: '1,1,1,1,1\n1,S,0,0,1\n1,1,1,0,1\n1,F,0,0,1\n1,1,1,1,1\n',
  zeroWalls: '0 0 0 0 0\n0 2 1 1 0\n0 0 0 1 0\n0 3 1 1 0\n0 0 0 0 0\n',
  packed: '11111\n1S001\n11101\n1G001\n11111\n',
}
export const MOVING_AI_SAMPLE = 'type octile\nheight 2\nwidth 4\nmap\n@.GT\nOS.W\n'
