/// <reference path="./pdfkit.d.ts" />
import type { Font } from 'fontkit'
import PDFDocument from 'pdfkit'
import { toBytes } from 'pdfkit/output'
import { INK } from '../formats/export/svg-parts.ts'
import type { Size } from '../maze.ts'
import type { Box, Ink } from '../paper/figure.ts'
import type { Position } from '../position.ts'

const POINTS_A_MILLIMETRE = 72 / 25.4
const ALIGNMENTS = { left: 0, middle: 0.5, right: 1 }

interface TextStyle {
  readonly size: number
  readonly color?: string
  readonly font?: Font
  readonly align?: keyof typeof ALIGNMENTS
}

/** Draws a PDF, in millimetres from the top left corner of the page. */
export class Pen {
  private readonly pdf: PDFKit.PDFDocument
  private readonly bytes: Promise<Uint8Array>
  private readonly page: Size
  private readonly font: Font

  constructor(page: Size, font: Font, title: string) {
    this.page = page
    this.font = font
    this.pdf = new PDFDocument({
      autoFirstPage: false,
      // Otherwise it loads Helvetica, which we never use and a browser's build does not have.
      font: '',
      displayTitle: true,
      info: { Title: title, Creator: 'Mazemates' },
    })
    this.bytes = toBytes(this.pdf)
  }

  /** `bookmark` names the page in a PDF reader's list of contents. */
  addPage(bookmark: string): void {
    this.pdf.addPage({ size: [this.page.width, this.page.height].map(inPoints), margin: 0 })
    this.pdf.outline.addItem(bookmark)
    this.pdf.scale(POINTS_A_MILLIMETRE).lineCap('round').lineJoin('round')
  }

  /** What `draw` draws is moved to `origin`, at `scale` millimetres a unit. */
  scaled(origin: Position, scale: number, draw: () => void): void {
    this.pdf.save().translate(origin.x, origin.y).scale(scale)
    draw()
    this.pdf.restore()
  }

  ink({ path, color, pen }: Ink): void {
    if (pen) this.pdf.lineWidth(pen).strokeColor(color).path(path).stroke()
    else this.pdf.fillColor(color).path(path).fill()
  }

  disc({ x, y }: Position, radius: number, color: string): void {
    this.pdf.fillColor(color).circle(x, y, radius).fill()
  }

  /** One line, which stands on `y`. */
  text(text: string, { x, y }: Position, { size, color = INK, font = this.font, align = 'left' }: TextStyle): void {
    // With a list of features, even an empty one, the text is shaped whole and not word by word.
    const options = { lineBreak: false, baseline: 'alphabetic', features: [] } satisfies PDFKit.Mixins.TextOptions
    this.pdf.font(font).fontSize(size).fillColor(color)
    this.pdf.text(text, x - this.pdf.widthOfString(text, options) * ALIGNMENTS[align], y, options)
  }

  picture(png: ArrayBuffer, { x, y, width, height }: Box): void {
    this.pdf.image(png, x, y, { width, height })
  }

  /** Makes the box a link on a screen. */
  link({ x, y, width, height }: Box, url: string): void {
    this.pdf.link(x, y, width, height, url)
  }

  finish(): Promise<Uint8Array> {
    this.pdf.end()
    return this.bytes
  }
}

function inPoints(millimetres: number): number {
  return Math.round(millimetres * POINTS_A_MILLIMETRE * 100) / 100
}
