import { iconUrl } from '../ui/faces.ts'
import { drawPicture } from './pictures.ts'
import type { Thing } from './scene.ts'
import type { Stamp } from './stage.ts'
import { disc, inUnits, line, polygon, WHITE } from './stamps.ts'
import type { Pen } from './surface.ts'

const BRICKS = 'M-.5,-.5h.46v.27h-.46zM.04,-.5h.46v.27h-.46zM-.5,.23h.46v.27h-.46zM.04,.23h.46v.27h-.46z'
const MIDDLE_BRICKS = 'M-.5,-.14h.19v.28h-.19zM-.23,-.14h.46v.28h-.46zM.31,-.14h.19v.28h-.19z'
const SPLAT =
  'M0,-.48Q.3,-.68 .38,-.34Q.7,-.24 .5,.06Q.62,.46 .24,.44Q0,.7 -.22,.44Q-.64,.48 -.5,.08Q-.68,-.26 -.36,-.32Q-.3,-.64 0,-.48z'
const RAYS =
  'M0,-.86v.1M0,.86v-.1M-.86,0h.1M.86,0h-.1M-.62,-.62l.08,.08M.62,-.62l-.08,.08M-.62,.62l.08,-.08M.62,.62l-.08,-.08'

/** Each is drawn on a cell of side 1, and may be in the colour of its owner. */
const LOOKS: Record<Thing['look'], (pen: Pen, color?: string) => void> = {
  gem(pen) {
    shadow(pen, 0.3)
    drawPicture(pen, iconUrl('gem'), 1.05)
  },

  'big-gem'(pen) {
    disc(pen, 0, 0, 0.68, '#ffd23f')
    disc(pen, 0, 0, 0.58, '#fff3b8')
    line(pen, RAYS, '#f2a005', 0.09)
    drawPicture(pen, iconUrl('big-gem'), 1.3, 0, 0.04)
  },

  flag(pen, color = '#ef2f36') {
    shadow(pen, 0.34)
    line(pen, 'M-.22,.42V-.66', '#6b4120', 0.12)
    polygon(pen, 1, 'M-.2,-.68 .6,-.36 -.2,-.04z', color, WHITE, 0.1)
  },

  'flag-done'(pen, color = '#0f7a55') {
    disc(pen, 0, 0, 0.5, WHITE)
    disc(pen, 0, 0, 0.43, color)
    line(pen, 'M-.2,.02 -.06,.17 .21,-.15', WHITE, 0.13)
  },

  home(pen, color = WHITE) {
    disc(pen, 0, 0, 0.72, color)
    disc(pen, 0, 0, 0.62, WHITE)
    drawPicture(pen, iconUrl('house'), 0.98, 0, -0.04)
  },

  'wall-piece'(pen, color = '#7a2e1c') {
    polygon(pen, 1, 'M-.5,-.4h1v1h-1z', '#0000', '#2b1c0540', 0.28)
    polygon(pen, 1, 'M-.5,-.5h1v1h-1z', '#fde7d2', color, 0.28)
    line(pen, 'M-.5,-.5h1v1h-1z', '#fde7d2', 0.1)
    polygon(pen, 1, BRICKS + MIDDLE_BRICKS, '#e2542b', '#e2542b', 0.01)
  },

  'mud-piece'(pen, color = '#6b4120') {
    polygon(pen, 1, SPLAT, '#9f6f40', color, 0.2)
    line(pen, 'M-.27,-.05q.13,-.23 .35,-.17M.27,.07q-.12,.22 -.35,.17', '#5c3618', 0.085)
    line(pen, 'M.22,-.17h.01M-.22,.15h.01', '#dcb684', 0.09)
  },
}

function shadow(pen: Pen, radius: number): void {
  pen.ellipse(0, 0.42, radius, 0.11, 0, 0, 2 * Math.PI)
  Object.assign(pen, { fillStyle: '#2b1c0530' }).fill()
}

export function thingStamp(size: number, look: Thing['look'], color: string | undefined): Stamp {
  return inUnits(`${look} ${color}`, size, (pen) => LOOKS[look](pen, color))
}
