import { nameOfCost } from '@mazemates/model/terrain'

/** For example "Mud, cost 4", or "Cost 5" where the cost has no name. */
export function describeCost(cost: number): string {
  const name = nameOfCost(cost)
  return name ? `${name}, cost ${cost}` : `Cost ${cost}`
}
