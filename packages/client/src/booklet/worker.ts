import houseFontUrl from '@fontsource/fredoka/files/fredoka-latin-600-normal.woff?url'
import { type Booklet, type NoFont, writeBooklet } from '@mazemates/model/booklet/booklet'
import { type BookletOrder, titleOf } from '@mazemates/model/booklet/order'
import { missingFrom, readFont } from '@mazemates/model/booklet/typeset'
import { expose } from 'comlink'
import wideFontUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url'
import type { Font } from 'fontkit'

async function fetchFont(url: string, title: string): Promise<Font> {
  const font = readFont(new Uint8Array(await (await fetch(url)).arrayBuffer()), title)
  if (!font) throw new Error(`${url} is not a font.`)
  return font
}

async function write(
  order: BookletOrder,
  options: { base: string | null; titlePicture?: ArrayBuffer },
  onProgress: (share: number) => void,
): Promise<Booklet | NoFont> {
  const title = titleOf(order)
  const font = await fetchFont(houseFontUrl, title)
  // The second font is forty times the size of the first, and most titles do without it.
  const isEnough = options.titlePicture || missingFrom([font], title).length === 0
  const titleFonts = isEnough ? [font] : [font, await fetchFont(wideFontUrl, title)]
  return writeBooklet(order, { ...options, font, titleFonts, onProgress })
}

const jobs = { write }

export type BookletJobs = typeof jobs

expose(jobs)
