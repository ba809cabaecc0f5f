import { classic } from './classic/classic.ts'
import { dash } from './dash/dash.ts'
import { gems } from './gems/gems.ts'
import { lightsOut } from './lights-out/lights-out.ts'
import { minotaur } from './minotaur/minotaur.ts'
import type { RoundKind } from './round-kind.ts'
import { trap } from './trap/trap.ts'

const KINDS = {
  classic,
  dash,
  'lights-out': lightsOut,
  gems,
  minotaur,
  trap,
}

export type RoundKindName = keyof typeof KINDS

/** Every kind of round. The protocol, the server and the page all read this table. */
export const ROUND_KINDS: Readonly<Record<RoundKindName, RoundKind>> = KINDS
export const ROUND_KIND_NAMES = Object.keys(KINDS) as readonly RoundKindName[]
