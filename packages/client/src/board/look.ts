import type { Projection } from './camera.ts'
import type { Theme } from './theme.ts'

/** What every layer needs to know to draw one frame. */
export interface Look extends Projection {
  readonly theme: Theme
  readonly fontFamily: string
  /** Milliseconds since the frame before. Infinite under reduced motion, which ends every movement at once. */
  readonly elapsed: number
}
