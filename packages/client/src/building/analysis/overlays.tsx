import { counted, formatCount } from '@mazemates/model/words'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { DISTANCE_PALETTE, HEAT_PALETTE, type Overlay, type Paint } from '../../board/scene.ts'
import { say } from '../../room/message.ts'
import { useRoomValue } from '../../room/session.ts'
import { Segmented } from '../../ui/choices.tsx'
import type { Findings, OverlayName } from './analyzer.ts'
import { chosenOverlay, roundOnThisMaze } from './live-analysis.ts'

const POCKET_COLOR = '#f4a9a8'

const OVERLAYS: Record<OverlayName, { readonly label: string; readonly palette: readonly Paint[] }> = {
  none: { label: 'Plain', palette: [] },
  pockets: { label: 'Pockets', palette: [null, { color: POCKET_COLOR, dot: true }] },
  distance: { label: 'Distance', palette: DISTANCE_PALETTE },
  heat: { label: 'Heat', palette: HEAT_PALETTE },
}

/** The id of the race maze whose heat map was last switched on automatically, so that this happens once a round. */
let heatShownFor: number | undefined

/** The chosen overlay, or else the marks of a finished solve. */
export function overlaysOf(findings: Findings | null): Overlay[] {
  if (findings?.shading) return [{ values: findings.shading.values, palette: OVERLAYS[findings.overlay].palette }]
  return findings?.marks ? [{ values: findings.marks.values, palette: [null, 'visited'] }] : []
}

/**
 * The overlays on offer. The heat map switches on after a race on this maze, and off when the maze or the results go.
 */
export function useOverlayNames(): OverlayName[] {
  const raceMaze = useRoomValue(({ state }) => roundOnThisMaze(state)?.maze.id)
  useLayoutEffect(() => {
    if (raceMaze === undefined) {
      if (chosenOverlay.peek() === 'heat') chosenOverlay.value = 'none'
    } else if (raceMaze !== heatShownFor) {
      heatShownFor = raceMaze
      chosenOverlay.value = 'heat'
      say('The heat map shows where racers lost time in the last race.')
    }
  }, [raceMaze])
  return raceMaze === undefined ? ['none', 'pockets', 'distance'] : ['none', 'pockets', 'distance', 'heat']
}

export function showNextOverlay(names: readonly OverlayName[]): void {
  chosenOverlay.value = names[(names.indexOf(chosenOverlay.value) + 1) % names.length]
  say(`Overlay: ${OVERLAYS[chosenOverlay.value].label}.`)
}

export function OverlayChoice({ names }: { names: readonly OverlayName[] }): JSX.Element {
  return (
    <Segmented
      label="Overlay"
      hideLabel
      options={names.map((value) => ({ value, label: OVERLAYS[value].label }))}
      value={chosenOverlay.value}
      onChange={(name): void => {
        chosenOverlay.value = name
      }}
    />
  )
}

export function Legend({ findings }: { findings: Findings | null }): JSX.Element | null {
  if (!findings || findings.overlay === 'none') return null
  return (
    <p class="build-legend" data-testid="legend">
      {legendOf(findings)}
    </p>
  )
}

function legendOf({ overlay, shading, pockets, unreachableCells, hasTerrain }: Findings): JSX.Element | string {
  if (!shading) return 'Place the explorer to see what it can reach.'
  if (overlay === 'distance') {
    const farthest = hasTerrain ? `Cost ${formatCount(shading.most)}` : counted(shading.most, 'step')
    return <Ramp of={overlay} from="Start" to={farthest} />
  }
  if (overlay === 'heat') {
    if (shading.most === 0) return 'Nobody lost any time in the last race.'
    return <Ramp of={overlay} from="Time lost: 0" to={`${(shading.most / 1000).toFixed(1)} s or more`} />
  }
  if (pockets === 0) return 'No pockets: every open cell can be reached.'
  return (
    <>
      <span class="build-swatch" style={{ backgroundColor: POCKET_COLOR }} />
      {counted(unreachableCells, 'cell')} out of reach, in {counted(pockets, 'pocket')}
    </>
  )
}

function Ramp({ of, from, to }: { of: OverlayName; from: string; to: string }): JSX.Element {
  const stops = OVERLAYS[of].palette.filter((_, value) => value % 23 === 1)
  return (
    <>
      {from} <span class="build-ramp" style={{ background: `linear-gradient(to right, ${stops.join()})` }} /> {to}
    </>
  )
}
