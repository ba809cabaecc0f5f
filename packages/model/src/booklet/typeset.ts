import { create, type Font } from 'fontkit'
import { bidi, embeddingOf, mirrorBrackets } from '../lettering/directions.ts'
import { clustersOf, fitTitle, isInvisible, type TitleLine } from './title-lines.ts'

/** Text in one font, script and direction, ready for the font to shape. Its width is at a size of 1. */
interface Run {
  readonly text: string
  readonly font: Font
  readonly width: number
}

/** Each line's runs go from left to right. */
export interface SetTitle {
  readonly size: number
  readonly lines: readonly (readonly Run[])[]
}

/** What fontkit calls the script of spaces, digits and punctuation. */
const NO_SCRIPT = 'zzzz'

/** The first font in the file. Null if a PDF could not hold its glyphs for this text, as when it is damaged. */
export function readFont(bytes: Uint8Array, text: string): Font | null {
  try {
    const file = create(bytes)
    const font = 'fonts' in file ? file.fonts[0] : file
    // fontkit reads these, but copies their glyphs wrongly.
    if (font.type === 'WOFF2') return null
    const subset = font.createSubset()
    for (const glyph of font.layout(text).glyphs) subset.includeGlyph(glyph)
    subset.encode()
    return font
  } catch {
    return null
  }
}

/** Some fonts have the letters of Arabic, but not the rules that join them. */
function joinsArabic(font: Font): boolean {
  const beh = '\u0628'
  return font.layout(beh + beh).glyphs.every(({ id }) => id !== font.glyphsForString(beh)[0].id)
}

function canDraw(font: Font, text: string): boolean {
  return [...text].every((character) => {
    const code = character.codePointAt(0) ?? 0
    if (isInvisible(character)) return true
    if (!font.hasGlyphForCodePoint(code)) return false
    if (/(?=\p{L})\p{sc=Arabic}/u.test(character) && !joinsArabic(font)) return false
    return /\p{Z}/u.test(character) || font.glyphForCodePoint(code).path.commands.length > 0
  })
}

/** The characters of the title that none of these fonts can draw. */
export function missingFrom(fonts: readonly Font[], title: string): string[] {
  return clustersOf(title).filter((cluster) => !fonts.some((font) => canDraw(font, cluster)))
}

/** Takes the first font that can draw the whole title, or else each word, or else each character. */
export function typeset(title: string, fonts: readonly Font[]): SetTitle {
  const fontFor = (text: string): Font | undefined => fonts.find((font) => canDraw(font, text))
  const whole = fontFor(title)
  const embedding = embeddingOf(title)
  let length = 0
  const clusters = title.split(/( )/).flatMap((word) =>
    clustersOf(word).map((text) => {
      const font = whole ?? fontFor(word) ?? fontFor(text) ?? fonts[0]
      const start = length
      length += text.length
      return { text, start, font, level: embedding.levels[start], script: String(font.layout(text).script) }
    }),
  )

  function runsOf({ start, end }: TitleLine): (Run & { start: number })[] {
    const groups: typeof clusters = []
    for (const cluster of clusters.filter((each) => each.start >= start && each.start < end)) {
      const last = groups.at(-1)
      const isSameScript = cluster.script === last?.script || cluster.script === NO_SCRIPT
      if (last?.font === cluster.font && last.level === cluster.level && isSameScript) last.text += cluster.text
      else groups.push({ ...cluster })
    }
    return groups.map(({ text, start, font, level }) => ({ ...shape(text, font, level % 2 === 1), start }))
  }

  const { size, lines } = fitTitle(title, (line) => widthOf(runsOf(line)))
  const fromLeft = (line: TitleLine): Run[] => {
    const order = bidi.getReorderedIndices(title, embedding, line.start, line.end - 1)
    return runsOf(line).sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start))
  }
  return { size, lines: lines.map(fromLeft) }
}

export function widthOf(runs: readonly Run[]): number {
  return runs.reduce((sum, { width }) => sum + width, 0)
}

/** A font turns text round by its script alone, which is wrong for Arabic digits and for punctuation by itself. */
function shape(text: string, font: Font, isRightToLeft: boolean): Run {
  const mirrored = isRightToLeft ? mirrorBrackets(text) : text
  const { direction, advanceWidth } = font.layout(mirrored)
  const isTurnedRightly = (direction === 'rtl') === isRightToLeft
  return {
    text: isTurnedRightly ? mirrored : clustersOf(mirrored).reverse().join(''),
    font,
    width: advanceWidth / font.unitsPerEm,
  }
}
