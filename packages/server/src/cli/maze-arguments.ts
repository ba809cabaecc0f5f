import { type Size, whyNotSize } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { MAX_WEIGHT, whyNotEstimate } from '@mazemates/model/search/heuristics'
import { InvalidArgumentError } from 'commander'

export function parseSize(text: string): Size {
  const match = /^(\d+) ?[x×] ?(\d+)$/i.exec(text.trim())
  if (!match) throw new InvalidArgumentError('Give a width and a height, such as 31x21.')
  const size = { width: Number(match[1]), height: Number(match[2]) }
  const reason = whyNotSize(size)
  if (reason) throw new InvalidArgumentError(reason)
  return size
}

export function parsePosition(text: string): Position {
  const match = /^\(?(\d+) ?, ?(\d+)\)?$/.exec(text.trim())
  if (!match) throw new InvalidArgumentError('Give a column and a row, such as 3,0. The top left cell is 0,0.')
  return { x: Number(match[1]), y: Number(match[2]) }
}

export function parseCellSize(text: string): number {
  if (!(Number(text) >= 1)) throw new InvalidArgumentError('Give a number of pixels, 1 or more.')
  return Number(text)
}

export function parseWeight(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text) || whyNotEstimate({ weight: Number(text) })) {
    throw new InvalidArgumentError(`Give a number from 0 to ${MAX_WEIGHT}, such as 1.5.`)
  }
  return Number(text)
}
