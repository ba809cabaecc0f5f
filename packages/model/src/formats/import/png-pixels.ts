import { type DecodedPng, decode } from 'fast-png'
import { Unzlib } from 'fflate'
import type { Size } from '../../maze.ts'
import { type ImportRefusal, refuse, unreadable } from './reading.ts'

const MAX_PIXELS = 40_000_000
const MAX_CHUNKS = 20_000
const SIGNATURE_LENGTH = 8
const HEADER_END = 33
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 }
const DAMAGED = unreadable('This PNG is damaged or cut short. Save or download it again.')

export function refuseIfTooManyPixels({ width, height }: Size): ImportRefusal | null {
  if (width * height <= MAX_PIXELS) return null
  return refuse('too-big', `This picture is ${width}x${height} pixels, and the limit is 40 million pixels.`)
}

export function decodePng(bytes: Uint8Array): { readonly ok: true; readonly png: DecodedPng } | ImportRefusal {
  if (bytes.length < HEADER_END || typeOf(bytes.subarray(SIGNATURE_LENGTH)) !== 'IHDR') return DAMAGED
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const [width, height] = [view.getUint32(16), view.getUint32(20)]
  const [depth, colorType, , , interlaced] = bytes.subarray(24, 29)
  const tooBig = refuseIfTooManyPixels({ width, height })
  if (tooBig) return tooBig
  const channels = CHANNELS[colorType]
  if (width * height === 0 || !channels || (depth < 8 && channels > 1)) return DAMAGED
  // fast-png returns wrong pixels for these.
  if (interlaced && depth < 8) {
    return unreadable('This PNG is interlaced with under 8 bits a pixel. Save it without interlacing.')
  }
  const chunks = neededChunks(bytes, view)
  if (!chunks) return DAMAGED
  try {
    if (!inflatesTo(chunks, dataLength(width, height, depth * channels, interlaced === 1))) return DAMAGED
    return { ok: true, png: decode(join([bytes.subarray(0, HEADER_END), ...chunks]), { checkCrc: true }) }
  } catch {
    // Both libraries report bad data by throwing.
    return DAMAGED
  }
}

function typeOf(chunk: Uint8Array): string {
  return String.fromCharCode(...chunk.subarray(4, 8))
}

/** Leaves out other chunks: a colour profile could inflate without limit, and a second header could change the size. */
function neededChunks(bytes: Uint8Array, view: DataView): Uint8Array[] | null {
  const chunks: Uint8Array[] = []
  for (let offset = HEADER_END, count = 0; offset + 12 <= bytes.length && count < MAX_CHUNKS; count++) {
    const chunk = bytes.subarray(offset, offset + 12 + view.getUint32(offset))
    const type = typeOf(chunk)
    if (['PLTE', 'tRNS', 'tEXt', 'IDAT', 'IEND'].includes(type)) chunks.push(chunk)
    if (type === 'IEND') return chunks
    offset += chunk.length
  }
  return null
}

/** The length of the inflated pixel data. Each line of each interlacing pass is a filter byte and its pixels. */
function dataLength(width: number, height: number, bitsPerPixel: number, interlaced: boolean): number {
  const passLength = (left: number, top: number, across: number, down: number): number => {
    const columns = Math.ceil((width - left) / across)
    return columns > 0 ? Math.ceil((height - top) / down) * (1 + Math.ceil((columns * bitsPerPixel) / 8)) : 0
  }
  if (!interlaced) return passLength(0, 0, 1, 1)
  const halving = (step: number): number =>
    passLength(step / 2, 0, step, step) + passLength(0, step / 2, step / 2, step)
  return passLength(0, 0, 8, 8) + halving(8) + halving(4) + halving(2)
}

/** Whether the data inflates to the expected length. It inflates a slice at a time, so a zip bomb stops early. */
function inflatesTo(chunks: readonly Uint8Array[], expected: number): boolean {
  const SLICE = 16_384
  let length = 0
  let readWithoutOutput = 0
  const inflater = new Unzlib((output) => {
    length += output.length
    if (output.length > 0) readWithoutOutput = 0
  })
  for (const chunk of chunks.filter((candidate) => typeOf(candidate) === 'IDAT')) {
    const data = chunk.subarray(8, -4)
    for (let offset = 0; offset < data.length; offset += SLICE) {
      const slice = data.subarray(offset, offset + SLICE)
      readWithoutOutput += slice.length
      inflater.push(slice)
      if (length > expected || readWithoutOutput > 8 * SLICE) return false
    }
  }
  inflater.push(new Uint8Array(0), true)
  return length === expected
}

function join(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0))
  let offset = 0
  for (const part of parts) {
    whole.set(part, offset)
    offset += part.length
  }
  return whole
}

/** Returns a function that reads a pixel of any kind of PNG, and gives `judge` its channels, each from 0 to 255. */
export function pixelReader(
  { width, depth, channels, data, palette, transparency }: DecodedPng,
  judge: (red: number, green: number, blue: number, alpha: number) => number,
): (x: number, y: number) => number {
  const top = 2 ** depth - 1
  const scale = 255 / top
  const table = channels > 1 ? null : new Int32Array(top + 1)
  for (let value = 0; table && value <= top; value++) {
    const grey = value * scale
    const [r, g, b, alpha = 255] = palette?.[value] ?? [grey, grey, grey, transparency?.[0] === value ? 0 : 255]
    table[value] = judge(r, g, b, alpha)
  }
  const bytesPerRow = Math.ceil((width * depth) / 8)
  return (x, y) => {
    if (table && depth < 8) {
      return table[(data[y * bytesPerRow + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & top]
    }
    const at = (y * width + x) * channels
    const r = data[at]
    if (table) return table[r]
    if (channels === 2) return judge(r * scale, r * scale, r * scale, data[at + 1] * scale)
    const g = data[at + 1]
    const b = data[at + 2]
    if (transparency?.[0] === r && transparency[1] === g && transparency[2] === b) return judge(0, 0, 0, 0)
    return judge(r * scale, g * scale, b * scale, channels === 4 ? data[at + 3] * scale : 255)
  }
}
