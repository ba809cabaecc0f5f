import type { Size } from '@mazemates/model/maze'
import { figureOfShape, type Shape } from '@mazemates/model/shapes/shape'
import { scaledToFit, trace } from '@mazemates/model/shapes/trace'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'

const ICON_PIXELS: Size = { width: 64, height: 64 }

/** An SVG path of the pixels that are inked, with a rectangle for each run of them in a row. */
export function pathOf({ width, height }: Size, isInked: (x: number, y: number) => boolean): string {
  let path = ''
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = x
      while (x < width && isInked(x, y)) x++
      if (x > from) path += `M${from} ${y}H${x}v1H${from}z`
    }
  }
  return path
}

export function ShapeIcon({ shape }: { shape: Shape | undefined }): JSX.Element {
  const { width, height, path } = useMemo(() => {
    if (!shape) return { width: 5, height: 4, path: 'M0 0h5v4H0z' }
    const figure = figureOfShape(shape)
    const { inked, ...size } = trace(figure, scaledToFit(figure, ICON_PIXELS))
    return { ...size, path: pathOf(size, (x, y) => inked[y * size.width + x] === 1) }
  }, [shape])
  return (
    <svg class="shape-icon" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={path} />
    </svg>
  )
}
