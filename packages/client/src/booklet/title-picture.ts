import { baselineOf, fitTitle, isInvisible, TITLE_SPACE, type TitleLine } from '@mazemates/model/booklet/title-lines'
import { INK } from '@mazemates/model/formats/export/svg-parts'
import { directionOf } from '@mazemates/model/lettering/directions'

/** About 450 dots an inch. */
const PIXELS_A_MILLIMETRE = 18
const MEASURING_SIZE = 100
/** Unicode has no character at these places, so a browser draws each as its box for a missing one. */
const NO_CHARACTERS = ['\u0378', '\u{10ffff}', '\u{1fff0}']

function contextOf(canvas: HTMLCanvasElement = document.createElement('canvas')): CanvasRenderingContext2D {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.font = fontAt(MEASURING_SIZE)
  return context
}

function fontAt(pixels: number): string {
  return `600 ${pixels}px sans-serif`
}

/** The characters that no font on this device has. Some browsers write a number in each box, so only its size tells. */
export function missingOnDevice(title: string): string[] {
  const context = contextOf()
  const sizeOf = (character: string): string => {
    const { width, actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent } =
      context.measureText(character)
    return [width, actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent].join()
  }
  const boxes = NO_CHARACTERS.map(sizeOf)
  return [...title].filter((character) => !isInvisible(character) && boxes.includes(sizeOf(character)))
}

/** The title as the browser draws it, in any script that this device has a font for. It is a PNG. */
export async function drawTitle(title: string): Promise<ArrayBuffer> {
  const canvas = document.createElement('canvas')
  canvas.width = TITLE_SPACE.width * PIXELS_A_MILLIMETRE
  canvas.height = TITLE_SPACE.height * PIXELS_A_MILLIMETRE
  const context = contextOf(canvas)
  const textOf = ({ start, end }: TitleLine): string => title.slice(start, end)
  const { size, lines } = fitTitle(title, (line) => context.measureText(textOf(line)).width / MEASURING_SIZE)

  context.fillStyle = '#fff'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.fillStyle = INK
  context.font = fontAt(size * PIXELS_A_MILLIMETRE)
  context.textAlign = 'center'
  context.direction = directionOf(title)
  for (const [place, line] of lines.entries()) {
    const y = baselineOf(place, lines.length, size) * PIXELS_A_MILLIMETRE
    context.fillText(textOf(line), canvas.width / 2, y, canvas.width)
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  if (!png) throw new Error('The title could not be drawn.')
  return png.arrayBuffer()
}
