import { FLOOR_COST, TERRAIN_COLORS } from '@mazemates/model/terrain'
import type { BoardColor } from '../../board/scene.ts'

/** The colour that a brush leaves, for showing a drawing that is not on the maze yet. */
export function colorOfBrush({ tool, cost = FLOOR_COST }: { tool: string; cost?: number }): BoardColor {
  return tool === 'fill' ? 'hedge' : (TERRAIN_COLORS[cost] ?? 'path')
}
