import type { Thumbnail as Shades } from '@mazemates/protocol/building/version'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { THEMES } from '../../board/theme.ts'

/** Paths, as opaque as they are open. The hedge is the canvas's background. */
export function Thumbnail({ width, height, shades }: Shades): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d') as CanvasRenderingContext2D
    pen.fillStyle = THEMES.light.path
    pen.fillRect(0, 0, width, height)
    const picture = pen.getImageData(0, 0, width, height)
    shades.forEach((shade, pixel) => {
      picture.data[4 * pixel + 3] = shade
    })
    pen.putImageData(picture, 0, 0)
  }, [width, height, shades])
  return <canvas ref={canvas} class="history-thumbnail" width={width} height={height} />
}
