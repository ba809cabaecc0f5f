import { FLOOR_COST, MAX_COST, TERRAIN_COLORS, TERRAINS } from '@mazemates/model/terrain'
import type { JSX } from 'preact'
import { Toolbar } from '../room/layout.tsx'
import { Button } from '../ui/button.tsx'
import { Select } from '../ui/choices.tsx'
import { chooseCost, terrainCost } from './drawing/tools.ts'

const COST_OPTIONS = Array.from({ length: MAX_COST }, (_, at) => {
  const value = FLOOR_COST + at
  return { value, label: `Cost ${value}` }
})

/** What Terrain paints: a button for each cost that has a name, and a list of them all. */
export function TerrainPalette(): JSX.Element {
  return (
    <div class="build-palette">
      <Toolbar label="Terrain">
        {TERRAINS.map(({ name, cost }) => (
          <Button
            key={name}
            variant="ghost"
            pressed={cost === terrainCost.value}
            data-cost={cost}
            aria-keyshortcuts={String(cost)}
            onClick={(): void => chooseCost(cost)}
          >
            {name}
            <span class="build-cost" style={{ backgroundColor: TERRAIN_COLORS[cost] }}>
              {cost}
            </span>
          </Button>
        ))}
        <Select label="Any cost" hideLabel options={COST_OPTIONS} value={terrainCost.value} onChange={chooseCost} />
      </Toolbar>
    </div>
  )
}
