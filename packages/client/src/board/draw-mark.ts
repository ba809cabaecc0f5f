import type { Rectangle } from '@mazemates/model/rectangle'
import { clamp, toCanvas } from './camera.ts'
import type { Frame } from './frame-loop.ts'
import { traceRoundedRect } from './rounded-rect.ts'
import type { Mark } from './scene.ts'
import { disc } from './stamps.ts'
import type { Pen } from './surface.ts'
import { cssColor } from './theme.ts'

/** In CSS pixels. A mark on smaller cells is drawn larger than they are, so that it can be found. */
const SMALLEST_MARK = 10
const COLORS = { box: 'accent', tint: 'accent', brackets: 'accent', cross: 'danger', head: 'trail' } as const

type Shape = (pen: Pen, rect: Rectangle, color: string) => void

const SHAPES: Record<Mark['shape'], Shape> = {
  tint(pen, { x, y, width, height }) {
    pen.globalAlpha *= 0.55
    pen.fillRect(x, y, width, height)
  },

  box(pen, { x, y, width, height }) {
    traceRoundedRect(pen, { x, y, width, height }, 1.5 * pen.lineWidth)
    pen.stroke()
    pen.globalAlpha *= 0.26
    pen.fill()
  },

  brackets(pen, { x, y, width, height }, color) {
    const arm = Math.min(width, height) * 0.3
    for (const cornerX of [x, x + width]) {
      for (const cornerY of [y, y + height]) {
        pen.moveTo(cornerX + (cornerX === x ? arm : -arm), cornerY)
        pen.lineTo(cornerX, cornerY)
        pen.lineTo(cornerX, cornerY + (cornerY === y ? arm : -arm))
      }
    }
    strokeWithHalo(pen, color)
  },

  cross(pen, { x, y, width, height }, color) {
    pen.moveTo(x + width * 0.3, y + height * 0.3)
    pen.lineTo(x + width * 0.7, y + height * 0.7)
    pen.moveTo(x + width * 0.7, y + height * 0.3)
    pen.lineTo(x + width * 0.3, y + height * 0.7)
    strokeWithHalo(pen, color)
  },

  head(pen, { x, y, width, height }, color) {
    disc(pen, x + width / 2, y + height / 2, width * 0.4, color)
    disc(pen, x + width / 2, y + height / 2, width * 0.23, '#ffffff')
  },
}

/** The white edge keeps the line visible on both hedge and path. */
function strokeWithHalo(pen: Pen, color: string): void {
  const { lineWidth } = pen
  Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: lineWidth * 1.8 }).stroke()
  Object.assign(pen, { strokeStyle: color, lineWidth }).stroke()
}

/** `swell` grows the mark on every side, in CSS pixels. */
export function drawMark(pen: Pen, frame: Frame, mark: Mark, alpha = 1, swell = 0): void {
  const { scale, ratio } = frame
  const corner = toCanvas(frame, mark)
  const across = (mark.width ?? 1) * scale
  const down = (mark.height ?? 1) * scale
  const shortfall = mark.shape === 'tint' ? 0 : Math.max(0, SMALLEST_MARK * ratio - Math.max(across, down))
  const grow = shortfall / 2 + swell * ratio
  const rect = { x: corner.x - grow, y: corner.y - grow, width: across + 2 * grow, height: down + 2 * grow }
  if (rect.x > frame.width || rect.y > frame.height || rect.x + rect.width < 0 || rect.y + rect.height < 0) return
  const color = cssColor(frame.theme, mark.color ?? COLORS[mark.shape])
  const lineWidth = clamp(scale / 9, 2 * ratio, 4 * ratio)
  Object.assign(pen, { globalAlpha: alpha, fillStyle: color, strokeStyle: color, lineWidth })
  pen.beginPath()
  SHAPES[mark.shape](pen, rect, color)
  pen.globalAlpha = 1
}
