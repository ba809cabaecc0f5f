/** The emoji that anyone in a room may send to the others. A client passes over one that it does not know. */
export const REACTIONS = ['clap', 'laugh', 'wow', 'heart', 'fire', 'cry'] as const
export type Reaction = (typeof REACTIONS)[number]

export interface ReactionMessage {
  readonly reaction: Reaction
}
