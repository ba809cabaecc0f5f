import { type JsonMaze, toJsonMaze } from '../../formats/export/rows.ts'
import { parseText } from '../../formats/text.ts'

export function drawnMaze(text: string): JsonMaze {
  return toJsonMaze(parseText(text))
}

export function drawnField(text: string): JsonMaze {
  return { ...drawnMaze(text), open: true }
}
