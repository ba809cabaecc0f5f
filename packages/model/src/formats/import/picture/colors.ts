import type { Color } from '../../tints.ts'

export function distanceBetween(a: Color, b: Color): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2)
}

/** The mix of two colours that is nearest to `color`: the share of `to` in it, and how far off it is. */
export function mixOf(color: Color, from: Color, to: Color): { share: number; error: number } {
  const along = (channel: number): number => (color[channel] - from[channel]) * (to[channel] - from[channel])
  const share = Math.min(1, Math.max(0, (along(0) + along(1) + along(2)) / (distanceBetween(from, to) ** 2 || 1)))
  const mixed = (channel: number): number => from[channel] + share * (to[channel] - from[channel])
  return { share, error: distanceBetween(color, [mixed(0), mixed(1), mixed(2)]) }
}

export function nearestTo<T extends { readonly color: Color }>(color: Color, others: readonly T[]): T {
  return others.reduce((a, b) => (distanceBetween(color, b.color) < distanceBetween(color, a.color) ? b : a))
}

export function brightnessOf([red, green, blue]: Color): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue
}

/** From 0 for a grey to 255 for a pure hue. */
export function chromaOf(color: Color): number {
  return Math.max(...color) - Math.min(...color)
}

export function isGreen([red, green, blue]: Color): boolean {
  return green > red + 60 && green > blue + 40
}

export function isRed([red, green, blue]: Color): boolean {
  return red > green + 100 && red > blue + 100
}

/** Whether it is a colour that a marker or a trail would have. */
export function isVivid(color: Color): boolean {
  return isGreen(color) || isRed(color) || (brightnessOf(color) < 200 && chromaOf(color) > 120)
}

export function isDark(color: Color): boolean {
  return brightnessOf(color) < 128 && !isVivid(color)
}

export function toHex(color: Color): string {
  return `#${color.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}
