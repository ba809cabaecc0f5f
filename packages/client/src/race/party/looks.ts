import type { RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { classicLook } from './kinds/classic.tsx'
import { dashLook } from './kinds/dash.tsx'
import { gemsLook } from './kinds/gems.tsx'
import { lightsOutLook } from './kinds/lights-out.tsx'
import { minotaurLook } from './kinds/minotaur.tsx'
import { trapLook } from './kinds/trap.tsx'
import type { RoundLook } from './look.ts'

export const LOOKS: Readonly<Record<RoundKindName, RoundLook>> = {
  classic: classicLook,
  dash: dashLook,
  'lights-out': lightsOutLook,
  gems: gemsLook,
  minotaur: minotaurLook,
  trap: trapLook,
}
