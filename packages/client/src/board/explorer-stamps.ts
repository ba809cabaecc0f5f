import { faceUrl, iconUrl } from '../ui/faces.ts'
import { drawPicture } from './pictures.ts'
import type { BoardExplorer } from './scene.ts'
import type { Stamp } from './stage.ts'
import { disc, inUnits, polygon, STAR, WHITE } from './stamps.ts'
import type { Pen } from './surface.ts'

const DANGER = '#b3161b'
const INK = '#2a1508'
const HORNS = 'M-.42,-.2Q-.72,-.42 -.52,-.82Q-.44,-.52 -.18,-.42zM.42,-.2Q.72,-.42 .52,-.82Q.44,-.52 .18,-.42z'

/** An animal's face in a ring of its colour. The player's own has a halo, and hunters have horns and a red ground. */
export function faceStamp(size: number, { animal, role, mine }: BoardExplorer, color: string): Stamp {
  const hunts = role === 'minotaur' || role === 'hunter'
  return inUnits(`face ${animal} ${role} ${mine} ${color}`, size, (pen) => {
    if (mine) {
      pen.globalAlpha = 0.3
      disc(pen, 0, 0, 0.7, color)
      pen.globalAlpha = 1
    }
    disc(pen, 0, 0.08, mine ? 0.55 : 0.49, '#2b1c0540')
    if (hunts) polygon(pen, 1, HORNS, '#fff6dc', INK, 0.07)
    if (mine) disc(pen, 0, 0, 0.56, WHITE)
    disc(pen, 0, 0, 0.5, role === 'minotaur' ? INK : color)
    disc(pen, 0, 0, role === 'minotaur' ? 0.46 : 0.41, hunts ? DANGER : WHITE)
    if (role === 'minotaur') drawMinotaur(pen)
    else if (animal) drawPicture(pen, faceUrl(animal), 0.68)
    if (role === 'stunned') drawDaze(pen)
  })
}

function drawMinotaur(pen: Pen): void {
  disc(pen, 0, 0, 0.38, '#ffd9b0')
  drawPicture(pen, iconUrl('minotaur'), 0.68, 0, -0.04)
}

function drawDaze(pen: Pen): void {
  disc(pen, 0, 0, 0.41, '#ffffff80')
  for (const x of [-0.42, 0, 0.42]) {
    pen.save()
    pen.translate(x, x === 0 ? -0.62 : -0.46)
    polygon(pen, 0.42, STAR, '#ffd23f', INK, 0.05)
    pen.restore()
  }
}

/** A pointer just outside the ring, towards the south. It is a stamp of its own, so that the face stays upright. */
export function headingStamp(size: number, color: string): Stamp {
  return inUnits(`heading ${color}`, size, (pen) => polygon(pen, 1, 'M-.19,.54 0,.8 .19,.54z', color, WHITE, 0.1))
}

export function dotStamp(size: number, color: string): Stamp {
  return { key: `dot ${color} ${size}`, width: size, height: size, draw: (pen) => disc(pen, 0, 0, size / 2, color) }
}
