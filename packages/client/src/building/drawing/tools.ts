import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { FLOOR_MS } from '@mazemates/model/step'
import type { Tool } from '@mazemates/protocol/building/stroke'
import { signal } from '@preact/signals'
import {
  Brush,
  Hand,
  type LucideIcon,
  MapPin,
  Shovel,
  Shrub,
  Slash,
  Square,
  Star,
  WandSparkles,
  Waves,
} from 'lucide-preact'
import { say } from '../../room/message.ts'
import { areaDraft, brushDraft, type Draft, lineDraft, placeDraft } from './draft.ts'
import { describeCost } from './terrain-words.ts'

type Shape = 'brush' | 'line'
type BuildTool = Tool | 'rectangle' | 'recarve' | 'pan'
/** What a tool button picks: a tool, or the shape that Clear, Fill and Terrain draw. */
export type Choice = BuildTool | Shape

interface ChoiceLook {
  readonly label: string
  readonly icon: LucideIcon
  /** Its keyboard shortcut. */
  readonly key: string
  readonly hint: string
}

/** The digit keys pick the first nine of these, in the order listed. */
export const CHOICES: Record<Choice, ChoiceLook> = {
  clear: { label: 'Clear', icon: Shovel, key: 'C', hint: 'Click or drag to open cells.' },
  fill: { label: 'Fill', icon: Shrub, key: 'F', hint: 'Click or drag to close cells.' },
  explorer: { label: 'Place Explorer', icon: MapPin, key: 'E', hint: 'Pick an open cell to start from.' },
  goal: { label: 'Place Goal', icon: Star, key: 'G', hint: 'Pick an open cell for the goal.' },
  brush: { label: 'Brush', icon: Brush, key: 'B', hint: 'Clear, Fill and Terrain go wherever you drag.' },
  line: { label: 'Line', icon: Slash, key: 'L', hint: 'Clear, Fill and Terrain draw straight lines.' },
  rectangle: {
    label: 'Rectangle',
    icon: Square,
    key: 'R',
    hint: 'Drag out a rectangle to fill it, or to paint it while Terrain is on.',
  },
  recarve: {
    label: 'Re-carve',
    icon: WandSparkles,
    key: 'M',
    hint: 'Drag out a rectangle to carve it anew, at random.',
  },
  pan: { label: 'Pan', icon: Hand, key: 'H', hint: 'Drag to move the view.' },
  terrain: { label: 'Terrain', icon: Waves, key: 'T', hint: 'Click or drag to make open cells slower to cross.' },
}

export const CHOICE_NAMES = Object.keys(CHOICES) as Choice[]

/** The chosen tool. It is kept while another tab is open. */
export const tool = signal<BuildTool>('clear')
const shape = signal<Shape>('brush')
const lastShapeTool = signal<BuildTool>('clear')
/** What Terrain paints. It is mud at first. */
export const terrainCost = signal(4)

export function isChoice(name: string): name is Choice {
  return name in CHOICES
}

function isShape(choice: Choice): choice is Shape {
  return choice === 'brush' || choice === 'line'
}

function usesShape(): boolean {
  return tool.value === 'clear' || tool.value === 'fill' || tool.value === 'terrain'
}

export function choose(choice: Choice): void {
  if (isShape(choice)) shape.value = choice
  tool.value = isShape(choice) ? lastShapeTool.value : choice
  if (usesShape()) lastShapeTool.value = tool.value
  say(`${CHOICES[choice].label}. ${CHOICES[choice].hint}`)
}

export function chooseCost(cost: number): void {
  terrainCost.value = cost
  say(`${describeCost(cost)}. A step onto it takes ${(cost * FLOOR_MS) / 1000} s.`)
}

export function isChosen(choice: Choice): boolean {
  // Terrain stays on under Rectangle, which then paints it.
  if (choice === 'terrain' && tool.value === 'rectangle') return lastShapeTool.value === 'terrain'
  return isShape(choice) ? usesShape() && shape.value === choice : tool.value === choice
}

/** Whether the chosen tool needs two cells: the ends of a line, or the corners of a rectangle. */
export function needsTwoCells(): boolean {
  return isChosen('line') || isChosen('rectangle') || isChosen('recarve')
}

/** Starts an edit with the chosen tool. `straight` makes the brush draw a line. */
export function startDraft(maze: Maze, from: Position, straight: boolean): Draft | null {
  const draftInShape = straight || shape.value === 'line' ? lineDraft : brushDraft
  const terrain = { tool: 'terrain', cost: terrainCost.value } as const
  switch (tool.value) {
    case 'clear':
    case 'fill':
      return draftInShape(maze, { tool: tool.value }, from)
    case 'terrain':
      return draftInShape(maze, terrain, from)
    case 'explorer':
    case 'goal':
      return placeDraft(maze, { tool: tool.value })
    case 'rectangle':
      return areaDraft(maze, isChosen('terrain') ? terrain : { tool: 'fill' }, from)
    case 'recarve':
      return areaDraft(maze, { tool: 'recarve' }, from)
    case 'pan':
      return null
  }
}
