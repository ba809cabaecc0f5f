import { refuse } from '@mazemates/protocol/answer'

export const NO_START = refuse('no-start', 'This maze has no start yet. Use Place Explorer first.')
export const NO_GOAL = refuse('no-goal', 'This maze has no goal yet. Use Place Goal first.')
