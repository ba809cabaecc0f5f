import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { read } from '../../testing/files.ts'
import { pictureKindOf } from './file-kinds.ts'

const zipOf = (name: string) => zipSync({ '[Content_Types].xml': strToU8('<Types/>'), [name]: strToU8('<a/>') })

test.each([
  ['a PDF', strToU8('%PDF-1.7\n1 0 obj', true), 'This is a PDF. Take a screenshot'],
  ['a HEIC photo', strToU8('\0\0\0\x18ftypheic\0', true), 'This is a HEIC photo. Save it as a PNG or a JPEG'],
  ['a TIFF', strToU8('II*\0\x08\0\0\0', true), 'This is a TIFF picture. Save it as a PNG or a JPEG'],
  ['an xlsx file', zipOf('xl/workbook.xml'), 'This is a spreadsheet. Save it as CSV'],
  ['a docx file', zipOf('word/document.xml'), 'This is a document, not plain text. Copy the maze out'],
  ['rich text', strToU8('{\\rtf1\\ansi #S.G#}'), 'This is a document, not plain text. Copy the maze out'],
  ['an xls file', strToU8('\xd0\xcf\x11\xe0\xa1\xb1', true), 'This is an Office file. Save it as CSV'],
  ['a zip file', zipOf('maze.txt'), 'This file is compressed. Unpack it'],
  ['an svgz file', strToU8('\x1f\x8b\x08\0', true), 'This file is compressed. Unpack it'],
  ['a web page', strToU8('<html><body><svg></svg>'), 'This is a web page or an XML file. Save the maze'],
  ['a JPEG', strToU8('\xff\xd8\xff\xe0\0', true), 'importMaze does not decode this JPEG picture. Save it as a PNG'],
])('importMaze says what to do with %s', (_, file, advice) => {
  expect(read(file)).toContain(advice)
})

test.each([
  ['\ufeff <?xml version="1.0"?>\n<!-- <made> by hand -->\n<!DOCTYPE svg PUBLIC "">\n<svg>', 'SVG'],
  ['<svg:svg xmlns:svg="http://www.w3.org/2000/svg">', 'SVG'],
  ['BMX track\n#####\n#S.G#\n#####', null],
  ['From <svg> to text\n#S.G#', null],
])('%j is of the kind %s', (text, kind) => {
  expect(pictureKindOf(strToU8(text))).toBe(kind)
})
