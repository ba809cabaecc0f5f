import { classic } from './classic/classic.ts'
import type { RoundKind } from './round-kind.ts'

const KINDS = {
  classic,
}

export type RoundKindName = keyof typeof KINDS

/** Every kind of round. The protocol, the server and the page all read this table. */
export const ROUND_KINDS: Readonly<Record<RoundKindName, RoundKind>> = KINDS
export const ROUND_KIND_NAMES = Object.keys(KINDS) as readonly RoundKindName[]
