import { textColorOn } from './colors.ts'
import type { Frame } from './frame-loop.ts'
import type { Stamp } from './stage.ts'
import { createPen, type Pen } from './surface.ts'
import type { Theme } from './theme.ts'

const WHITE = '#ffffff'
const SHADOW = '#0b1a1566'
const ARROW = 'M0,0.25 -0.17,-0.17 0,-0.07 0.17,-0.17z'
const FLAG = 'M-0.14,0.23 -0.14,-0.22 0.2,-0.09 -0.14,0.04z'
const POINTER = 'M0,0 14,5.5 8,8 5.5,14z'
const ruler = createPen(1, 1)

export function disc(pen: Pen, x: number, y: number, radius: number, color: string): void {
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
  pen.fillStyle = color
  pen.fill()
}

/** `corners` is an SVG path, whose coordinates are multiplied by `unit`. */
function polygon(pen: Pen, unit: number, corners: string, fill: string, outline: string, lineWidth: number): void {
  const path = new Path2D()
  path.addPath(new Path2D(corners), { a: unit, d: unit })
  Object.assign(pen, { fillStyle: fill, strokeStyle: outline, lineWidth })
  pen.stroke(path)
  pen.fill(path)
}

/** A square stamp with an equal, whole-pixel margin on each side of `size`, so that it centres exactly on a cell. */
function square(key: string, size: number, draw: Stamp['draw']): Stamp {
  const side = size + 2 * Math.ceil(size * 0.3)
  return { key: `${key} ${size}`, width: side, height: side, draw }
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

/** A disc with a nose, which points south. It leaves the middle free for initials. */
export function rivalStamp(size: number, color: string): Stamp {
  return square(`rival ${color}`, size, (pen) => {
    const drop = (radius: number, fill: string): void => {
      pen.beginPath()
      pen.arc(0, 0, radius, 0.7 * Math.PI, 0.3 * Math.PI)
      pen.lineTo(0, radius * 1.32)
      pen.fillStyle = fill
      pen.fill()
    }
    Object.assign(pen, { shadowColor: SHADOW, shadowBlur: size * 0.12 })
    drop(size * 0.5, WHITE)
    pen.shadowColor = 'transparent'
    drop(size * 0.45, color)
  })
}

/** Initials are a separate stamp, so that they stay upright when the disc turns. */
export function initialsStamp({ fontFamily }: Frame, size: number, initials: string, color: string): Stamp {
  const fillStyle = textColorOn(color)
  return square(`initials ${fillStyle} ${initials}`, size, (pen) => {
    Object.assign(pen, { font: `750 ${size * 0.5}px ${fontFamily}`, fillStyle, textAlign: 'center' })
    pen.fillText(initials, 0, size * 0.18, size * 0.74)
  })
}

export function goalStamp(size: number, theme: Theme): Stamp {
  return square(`goal ${theme.goal}`, size, (pen) => {
    const points = Array.from({ length: 10 }, (_, at) => {
      const radius = at % 2 === 0 ? 0.41 : 0.19
      return [radius * Math.sin((at * Math.PI) / 5), 0.035 - radius * Math.cos((at * Math.PI) / 5)]
    })
    polygon(pen, size, `M${points.join(' ')}z`, theme.goal, theme.outline, Math.max(2, size * 0.09))
  })
}

/** A pad with a flag on it. */
export function startStamp(size: number, theme: Theme): Stamp {
  return square(`start ${theme.accent}`, size, (pen) => {
    pen.roundRect(size * -0.4, size * -0.4, size * 0.8, size * 0.8, size * 0.2)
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

export function labelStamp({ ratio, fontFamily }: Frame, text: string, color: string): Stamp {
  const font = `650 ${11 * ratio}px ${fontFamily}`
  ruler.font = font
  const textWidth = Math.min(ruler.measureText(text).width, 140 * ratio)
  const width = Math.ceil(textWidth + 14 * ratio)
  const height = Math.round(19 * ratio)
  const draw = (pen: Pen): void => {
    pen.roundRect((ratio - width) / 2, (ratio - height) / 2, width - ratio, height - ratio, height)
    Object.assign(pen, { fillStyle: color, strokeStyle: '#ffffffcc', lineWidth: ratio })
    pen.fill()
    pen.stroke()
    Object.assign(pen, { font, fillStyle: textColorOn(color), textAlign: 'center' })
    pen.fillText(text, 0, 4 * ratio, textWidth)
  }
  return { key: `label ${color} ${font} ${text}`, width, height, draw }
}
