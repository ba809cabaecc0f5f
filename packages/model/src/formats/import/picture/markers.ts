import { Position } from '../../../position.ts'
import { gapsInBorder } from '../../border.ts'
import { END_LOOKS } from '../../export/svg-parts.ts'
import type { Color } from '../../tints.ts'
import { channelsOf } from '../../tints.ts'
import { chromaOf, distanceBetween, isGreen, isRed, toHex } from './colors.ts'
import type { Paint } from './paint.ts'
import type { Swatch } from './palette.ts'
import { type Chosen, MAX_MARKER_CELLS, type Walls } from './walls.ts'

export interface Markers {
  readonly start: Position | null
  readonly goals: readonly Position[]
  readonly roles: Chosen
  readonly notes: readonly string[]
  readonly isUncertain: boolean
}

const OUR_GOAL = channelsOf(END_LOOKS.goal.color)

/** Green is the start and red a goal, unless the user says otherwise. Other dots and letters are a guess. */
export function findMarkers(walls: Walls, cellPaints: Uint8Array, paints: readonly Paint[], chosen: Chosen): Markers {
  const { maze, style } = walls
  const placesOf = ({ index }: Paint): Position[] => {
    const places: Position[] = []
    for (let at = cellPaints.indexOf(index); at >= 0; at = cellPaints.indexOf(index, at + 1)) {
      places.push(maze.positionOf(at))
    }
    // A marker on a square spills over the thin cells round it.
    const squares = style === 'lines' ? places.filter(({ x, y }) => x % 2 === 1 && y % 2 === 1) : []
    return squares.length > 0 ? squares : places
  }
  const standsOut = ({ swatch }: Paint): boolean =>
    chromaOf(swatch.color) > 60 && paints.every((other) => other.swatch === swatch || !areAlike(other.swatch, swatch))
  const gaps = gapsInBorder(maze) ?? []
  // A short solution has as few cells as a goal, but it runs through squares or from one gap to the other.
  const isTrail = (places: readonly Position[]): boolean =>
    !isOneBlob(places) &&
    places.length > 2 &&
    (style === 'lines' ||
      (gaps.length === 2 && gaps.every((gap) => places.some((place) => Position.equals(place, gap)))))
  const spots = paints
    .filter((paint) => !chosen.has(paint.swatch) && paint.count <= 3 * MAX_MARKER_CELLS && standsOut(paint))
    .map((paint) => ({ ...paint, places: placesOf(paint) }))
    .filter(({ places }) => places.length <= MAX_MARKER_CELLS && !isTrail(places))
    .sort((a, b) => a.places.length - b.places.length || chromaOf(b.swatch.color) - chromaOf(a.swatch.color))
  const named = (role: string): Position[] =>
    paints.filter(({ swatch }) => chosen.get(swatch) === role).flatMap(placesOf)
  let [starts, goals] = [named('start'), named('goal')]
  const roles = new Map(chosen)
  const notes: string[] = []
  const take = (spot: (typeof spots)[number] | undefined, role: 'start' | 'goal'): Position[] => {
    if (spot) roles.set(spot.swatch, role)
    return spot?.places ?? []
  }

  // Naming one end against the default turns the other round too.
  const isSwapped = [...chosen].some(
    ([{ color }, role]) => (role === 'start' && isRed(color)) || (role === 'goal' && isGreen(color)),
  )
  const green = spots.find(({ swatch, places }) => isGreen(swatch.color) && isOneBlob(places))
  const red = spots.find(({ swatch }) => isGoalColor(swatch.color))
  if (starts.length === 0) starts = take(isSwapped ? red : green, 'start')
  if (goals.length === 0) goals = take(isSwapped ? green : red, 'goal')
  // Tiles are how CS50 draws a maze, and it has the colours the other way round.
  const mayBeSwapped = Boolean(
    green && red && isRed(red.swatch.color) && roles.get(green.swatch) === 'start' && roles.has(red.swatch),
  )
  if (mayBeSwapped)
    notes.push('Took green as the start and red as the goal. If it is the other way round, as in CS50, swap them.')
  let isUncertain = (mayBeSwapped && style === 'tiles') || starts.length > 1
  if (starts.length > 1) notes.push(`The start's colour covers ${starts.length} cells, so took the middle one.`)

  const hasEntrances = !starts[0] && !goals[0] && gaps.length === 2
  const others = spots.filter(({ swatch, places }) => !roles.has(swatch) && isOneBlob(places))
  const missing = (['start', 'goal'] as const).filter((role) => (role === 'start' ? starts : goals).length === 0)
  if (!hasEntrances && missing.length > 0 && others.length === missing.length) {
    others.sort((a, b) => maze.indexOf(a.places[0]) - maze.indexOf(b.places[0]))
    for (const [at, role] of missing.entries()) {
      if (role === 'start') starts = take(others[at], role)
      else goals = take(others[at], role)
      notes.push(`Guessed that the colour ${toHex(others[at].swatch.color)} marks the ${role}.`)
    }
    isUncertain = true
  } else if (!hasEntrances && missing.length === 2) {
    const twins = spots.length === 1 ? spots[0].places : walls.lettered.map((cell) => maze.positionOf(cell))
    if (twins.length === 2) {
      ;[starts, goals] = [[twins[0]], [twins[1]]]
      notes.push('Two cells are marked alike, so guessed that the first is the start and the second the goal.')
      isUncertain = true
    }
  }
  // A lone marker may be a speck of a trail.
  isUncertain ||= (starts.length === 0) !== (goals.length === 0) && (gaps.length === 2 || paints.length > 2)
  return { start: starts[starts.length >> 1] ?? null, goals, roles, notes, isUncertain }
}

/** Whether they may be two steps of a gradient, or one colour after compression. */
function areAlike(a: Swatch, b: Swatch): boolean {
  const mayBeNoise = isGreen(a.color) && isGreen(b.color) && !(a.isThick && b.isThick)
  return distanceBetween(a.color, b.color) < (mayBeNoise ? 150 : 60)
}

function isGoalColor(color: Color): boolean {
  return isRed(color) || distanceBetween(color, OUR_GOAL) < 30
}

function isOneBlob(places: readonly Position[]): boolean {
  return places.every((a) => places.every((b) => Math.abs(a.x - b.x) <= 2 && Math.abs(a.y - b.y) <= 2))
}
