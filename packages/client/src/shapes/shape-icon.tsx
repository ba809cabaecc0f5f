import { pathOf } from '@mazemates/model/formats/export/svg-parts'
import type { Size } from '@mazemates/model/maze'
import { type Shape, templateOfShape } from '@mazemates/model/shapes/shape'
import { scaledToFit, trace } from '@mazemates/model/shapes/trace'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'

const ICON_PIXELS: Size = { width: 64, height: 64 }

export function ShapeIcon({ shape }: { shape: Shape | undefined }): JSX.Element {
  const { width, height, path } = useMemo(() => {
    if (!shape) return { width: 5, height: 4, path: 'M0 0h5v4H0z' }
    const template = templateOfShape(shape)
    const { inked, ...size } = trace(template, scaledToFit(template, ICON_PIXELS))
    return { ...size, path: pathOf(size, (pixel) => inked[pixel] === 1) }
  }, [shape])
  return (
    <svg class="shape-icon" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={path} />
    </svg>
  )
}
