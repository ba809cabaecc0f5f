import { TERRAINS } from '@mazemates/model/terrain'

/** For example "Mud, cost 4", or "Cost 5" where the cost has no name. */
export function describeCost(cost: number): string {
  const name = TERRAINS.find((terrain) => terrain.cost === cost)?.name
  return name ? `${name}, cost ${cost}` : `Cost ${cost}`
}
