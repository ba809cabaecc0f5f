import { textColorOn } from './colors.ts'
import type { Frame } from './frame-loop.ts'
import { traceRoundedRect } from './rounded-rect.ts'
import type { Stamp } from './stage.ts'
import { createPen, type Pen } from './surface.ts'
import type { Theme } from './theme.ts'

export const WHITE = '#ffffff'
const SHADOW = '#0b1a1566'
const ARROW = 'M0,0.25 -0.17,-0.17 0,-0.07 0.17,-0.17z'
const FLAG = 'M-0.14,0.23 -0.14,-0.22 0.2,-0.09 -0.14,0.04z'
const POINTER = 'M0,0 14,5.5 8,8 5.5,14z'
export const STAR = `M${Array.from({ length: 10 }, (_, at) => {
  const radius = at % 2 === 0 ? 0.41 : 0.21
  return [radius * Math.sin((at * Math.PI) / 5), 0.035 - radius * Math.cos((at * Math.PI) / 5)]
}).join(' ')}z`
const ruler = createPen(1, 1)

export function disc(pen: Pen, x: number, y: number, radius: number, color: string): void {
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
  pen.fillStyle = color
  pen.fill()
}

/** `corners` is an SVG path, whose coordinates are multiplied by `unit`. */
export function polygon(
  pen: Pen,
  unit: number,
  corners: string,
  fill: string,
  outline: string,
  lineWidth: number,
): void {
  const path = new Path2D()
  path.addPath(new Path2D(corners), { a: unit, d: unit })
  Object.assign(pen, { fillStyle: fill, strokeStyle: outline, lineWidth })
  pen.stroke(path)
  pen.fill(path)
}

export function line(pen: Pen, path: string, strokeStyle: string, lineWidth: number): void {
  Object.assign(pen, { strokeStyle, lineWidth, lineCap: 'round' }).stroke(new Path2D(path))
}

/** A square stamp with an equal, whole-pixel margin on each side of `size`, so that it centres exactly on a cell. */
function square(key: string, size: number, draw: Stamp['draw'], margin = 0.3): Stamp {
  const side = size + 2 * Math.ceil(size * margin)
  return { key: `${key} ${size}`, width: side, height: side, draw }
}

/** A square stamp whose pen measures in units of `size`. It can draw up to 0.92 from the middle. */
export function inUnits(key: string, size: number, draw: Stamp['draw']): Stamp {
  const drawScaled = (pen: Pen): void => {
    pen.scale(size, size)
    draw(pen)
  }
  return square(key, size, drawScaled, 0.42)
}

export function cornerStamp(radius: number, color: string): Stamp {
  return square(`corner ${color}`, 2 * radius, (pen) => disc(pen, 0, 0, radius, color))
}

/** A disc with an arrow, which points south. The player's own has a second ring. */
export function explorerStamp(size: number, color: string, mine: boolean): Stamp {
  return square(`explorer ${color} ${mine}`, size, (pen) => {
    if (mine) {
      pen.globalAlpha = 0.35
      disc(pen, 0, 0, size * 0.72, color)
      pen.globalAlpha = 1
    }
    Object.assign(pen, { shadowColor: SHADOW, shadowBlur: size * 0.12 })
    if (mine) disc(pen, 0, 0, size * 0.56, color)
    disc(pen, 0, 0, size * (mine ? 0.5 : 0.47), WHITE)
    pen.shadowColor = 'transparent'
    disc(pen, 0, 0, size * 0.41, color)
    polygon(pen, size, ARROW, textColorOn(color), textColorOn(color), size * 0.04)
  })
}

export function goalStamp(size: number, theme: Theme): Stamp {
  return square(`goal ${theme.goal}`, size, (pen) => {
    polygon(pen, size, STAR, theme.goal, theme.outline, Math.max(2, size * 0.13))
    polygon(pen, size, STAR, theme.goal, theme.goal, size * 0.06)
  })
}

/** A soft light, which makes the goal stand out among hedges and in the dark. */
export function glowStamp(size: number): Stamp {
  return inUnits('glow', size, (pen) => {
    const glow = pen.createRadialGradient(0, 0, 0.15, 0, 0, 0.62)
    glow.addColorStop(0, '#ffd23fcc')
    glow.addColorStop(1, '#ffd23f00')
    Object.assign(pen, { fillStyle: glow }).fillRect(-1, -1, 2, 2)
  })
}

/** A pad with a flag on it. */
export function startStamp(size: number, theme: Theme): Stamp {
  return square(`start ${theme.accent}`, size, (pen) => {
    traceRoundedRect(pen, { x: size * -0.4, y: size * -0.4, width: size * 0.8, height: size * 0.8 }, size * 0.2)
    pen.fillStyle = theme.accent
    pen.fill()
    polygon(pen, size, FLAG, WHITE, WHITE, size * 0.07)
  })
}

/** A mouse pointer with its tip at the origin. */
export function pointerStamp(ratio: number, color: string): Stamp {
  const size = Math.round(26 * ratio)
  return square(`pointer ${color}`, size, (pen) => polygon(pen, ratio, POINTER, color, WHITE, 3 * ratio))
}

/** `letters` is the size of the font, in device pixels. */
export function labelStamp({ ratio, fontFamily }: Frame, text: string, color: string, letters = 11 * ratio): Stamp {
  const font = `650 ${letters}px ${fontFamily}`
  const textWidth = Math.min(widthOf(text, font), 13 * letters)
  const width = Math.ceil(textWidth + 1.25 * letters)
  const height = Math.round(1.7 * letters)
  const draw = (pen: Pen): void => {
    traceRoundedRect(
      pen,
      { x: (ratio - width) / 2, y: (ratio - height) / 2, width: width - ratio, height: height - ratio },
      height,
    )
    Object.assign(pen, { fillStyle: color, strokeStyle: '#ffffffcc', lineWidth: ratio })
    pen.fill()
    pen.stroke()
    Object.assign(pen, { font, fillStyle: textColorOn(color), textAlign: 'center' })
    pen.fillText(text, 0, 0.36 * letters, textWidth)
  }
  return { key: `label ${color} ${font} ${text}`, width, height, draw }
}

/** Bold white words with a dark edge, which read on anything. */
export function shoutStamp({ fontFamily }: Frame, text: string, letters: number): Stamp {
  const font = `700 ${letters}px ${fontFamily}`
  const draw = (pen: Pen): void => {
    Object.assign(pen, { font, textAlign: 'center', fillStyle: WHITE, strokeStyle: '#2a1508', lineWidth: letters / 4 })
    pen.strokeText(text, 0, 0.36 * letters)
    pen.fillText(text, 0, 0.36 * letters)
  }
  return { key: `shout ${font} ${text}`, width: widthOf(text, font) + letters / 2, height: 1.5 * letters, draw }
}

function widthOf(text: string, font: string): number {
  return Object.assign(ruler, { font }).measureText(text).width
}
