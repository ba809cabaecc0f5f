const GROWTH = 4
/** A sample of about this many characters is soon drawn, whatever is in it. */
const SMALLEST_SAMPLE = 2000
const SHAPE = /<(path|line|polyline|polygon|rect|circle|ellipse)\b[^>]*>/g

/** Copies of a plain SVG with a part of its shapes. Each has four times as much as the one before, up to a quarter. */
export function* samplesOf(svg: string): Generator<string> {
  const count = Math.ceil(Math.log(svg.length / SMALLEST_SAMPLE) / Math.log(GROWTH))
  for (let step = count; step >= 1; step--) yield sampleOf(svg, GROWTH ** step)
}

/** Keeps one in so many of the short shapes, and as big a part of each long one. */
function sampleOf(svg: string, oneIn: number): string {
  let shapes = 0
  return svg.replace(SHAPE, (shape) => {
    if (shape.length < SMALLEST_SAMPLE) return shapes++ % oneIn === 0 ? shape : ''
    return shape.replace(/( d| points)="([^"]*)"/, (_, name, corners: string) => {
      // The cut must not fall within an escaped character.
      return `${name}="${corners.slice(0, corners.length / oneIn).replace(/&[#\d]*$/, '')}"`
    })
  })
}
