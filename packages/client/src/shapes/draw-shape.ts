import { drawPicture, sizeToDecode } from '@mazemates/model/shapes/picture'
import type { Drawn } from '@mazemates/model/shapes/silhouette'
import { drawWord } from '@mazemates/model/shapes/word'
import fontUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url'
import type { Font } from 'fontkit'
import { createPen } from '../board/surface.ts'
import { LatePart } from '../ui/lazy.tsx'

const fontLibrary = new LatePart(() => import('fontkit'))
const font = new LatePart(
  async () => {
    const [{ create }, response] = await Promise.all([fontLibrary.load(), fetch(fontUrl)])
    return create(new Uint8Array(await response.arrayBuffer())) as Font
  },
  { isImport: false },
)

/** The font is fetched with the first word. */
export async function shapeOfWord(text: string): Promise<Drawn> {
  return drawWord(text, await font.load())
}

/** Takes any picture that the browser can show. */
export async function shapeOfPicture(file: File): Promise<Drawn> {
  const image = new Image()
  image.src = URL.createObjectURL(file)
  try {
    await image.decode()
    const { width, height } = sizeToDecode(image)
    const pen = createPen(width, height)
    // newer-browsers: elsewhere the picture is only shrunk less smoothly.
    pen.imageSmoothingQuality = 'high'
    pen.drawImage(image, 0, 0, width, height)
    return drawPicture(pen.getImageData(0, 0, width, height))
  } catch {
    return { ok: false, message: 'This browser cannot show that file as a picture. Choose a PNG or a JPEG.' }
  } finally {
    URL.revokeObjectURL(image.src)
  }
}
