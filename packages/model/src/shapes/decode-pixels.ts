import { hasPngSignature } from 'fast-png'
import { decodePng, pixelReader } from '../formats/import/png-pixels.ts'
import { type ImportRefusal, refuse, refuseIfFileTooBig } from '../formats/import/reading.ts'
import { type Pixels, sizeToDecode } from './picture.ts'

/** The pixels of a picture file, shrunk if it is big. The page uses the browser's decoders instead. */
export function decodePixels(bytes: Uint8Array): (Pixels & { readonly ok: true }) | ImportRefusal {
  if (!hasPngSignature(bytes)) return refuse('unreadable', 'This file is not a PNG picture. Save it as one.')
  const decoded = refuseIfFileTooBig(bytes.length) ?? decodePng(bytes)
  if (!decoded.ok) return decoded
  const { png } = decoded
  const { width, height } = sizeToDecode(png)
  const colorAt = pixelReader(png, (red, green, blue, alpha) => (red << 24) | (green << 16) | (blue << 8) | alpha)
  const data = new Uint8Array(4 * width * height)
  const view = new DataView(data.buffer)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = colorAt(Math.floor(((x + 0.5) * png.width) / width), Math.floor(((y + 0.5) * png.height) / height))
      view.setInt32(4 * (y * width + x), color)
    }
  }
  return { ok: true, width, height, data }
}
