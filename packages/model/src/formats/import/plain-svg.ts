import { type Attr, DOMParser, type Element } from '@xmldom/xmldom'
import { escapeMarkup } from '../export/svg-parts.ts'
import { type ImportRefusal, MAX_FILE_BYTES, refuse, unreadable } from './reading.ts'

/** An SVG cut down to shapes and their paint. Nothing is left in it that could run, load a file or need a font. */
export interface PlainSvg {
  readonly ok: true
  /** The root's own `width`, `height` and `viewBox`. Each is empty if it is missing. */
  readonly placement: Record<'width' | 'height' | 'viewBox', string>
  /** What is inside the root. Each shape is one empty tag, and each style is written as `name:value;`. */
  readonly markup: string
  readonly shapes: readonly DrawnShape[]
  /** Whether its strokes are measured on the screen, whatever the drawing's units. */
  readonly hasNonScalingStrokes: boolean
  readonly hasPictures: boolean
}

interface DrawnShape {
  readonly name: string
  /** How much its own transform and those round it enlarge it. */
  readonly scale: number
}

const words = (list: string): Set<string> => new Set(list.split(/\s+/))
const SHAPES = words('path line polyline polygon rect circle ellipse')
const GROUPS = words('svg g a switch use')
const GEOMETRY = words(`id class x y x1 y1 x2 y2 cx cy r rx ry width height d points transform viewBox
  preserveAspectRatio offset gradientUnits gradientTransform`)
const PAINT = words(`fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
  color opacity display visibility stop-color stop-opacity`)

const MAX_ELEMENTS = 300_000
const MAX_REUSED = 100_000
const MAX_DEPTH = 100
const MAX_RULES = 1000
export const TOO_HEAVY = refuse(
  'too-big',
  'This SVG has too much in it to draw. Save it as a PNG, or take a screenshot of the maze, and import that.',
)

export function toPlainSvg(text: string): PlainSvg | ImportRefusal {
  if (text.split(/<[a-z]/i, MAX_ELEMENTS + 1).length > MAX_ELEMENTS) return TOO_HEAVY
  const root = parse(text)
  if (!root.ok) return root
  const all = [...root.element.getElementsByTagName('*')]
  const named = (...names: string[]): Element[] => all.filter(({ localName }) => names.includes(localName ?? ''))
  const rules = named('style').flatMap((style) => rulesIn(style.textContent ?? ''))
  const drawing = rules.length > MAX_RULES ? null : writeDrawing(root.element, all)
  if (!drawing) return TOO_HEAVY
  const gradients = named('linearGradient', 'radialGradient').map(writeGradient)
  const attribute = (name: string): string => root.element.getAttribute(name) ?? ''
  return {
    ok: true,
    placement: { width: attribute('width'), height: attribute('height'), viewBox: attribute('viewBox') },
    markup: `<style>${rules.join('')}</style>${gradients.join('')}${drawing.markup}`,
    shapes: drawing.shapes,
    hasNonScalingStrokes: text.includes('non-scaling-stroke'),
    hasPictures: named('image').length > 0,
  }
}

function parse(text: string): { ok: true; element: Element } | ImportRefusal {
  try {
    // A pasted drawing may lack its namespaces. Lesser errors are passed over, and no entity is ever expanded.
    const parser = new DOMParser({ xmlns: { xlink: 'http://www.w3.org/1999/xlink' }, onError: () => {} })
    const element = parser.parseFromString(text.trimStart(), 'image/svg+xml').documentElement as Element
    return { ok: true, element }
  } catch {
    return unreadable('This SVG is damaged or cut short. Save or download it again.')
  }
}

/** Writes out what each `use` draws, since a few of them in layers can ask for millions of shapes. Null if too much. */
function writeDrawing(root: Element, all: readonly Element[]): Pick<PlainSvg, 'markup' | 'shapes'> | null {
  const byLink = new Map(all.map((element) => [`#${element.getAttribute('id')}`, element]))
  const parts: string[] = []
  const shapes: DrawnShape[] = []
  let [visits, length] = [0, 0]

  /** Returns false once there is too much. `user` is the `use` that links to the element, if one does. */
  function write(element: Element, outerScale: number, depth: number, user?: Element): boolean {
    if (++visits > all.length + MAX_REUSED || length > 2 * MAX_FILE_BYTES || depth > MAX_DEPTH) return false
    const name = element.localName ?? ''
    const isFrame = element !== root && (name === 'svg' || (name === 'symbol' && user !== undefined))
    if (!SHAPES.has(name) && !GROUPS.has(name) && !isFrame) return true
    const scale = outerScale * scaleOf(element.getAttribute('transform') ?? '')
    const attributes = attributesOf([...element.attributes, ...(isFrame && user ? sizeOf(user) : [])])
    length += attributes.length
    if (SHAPES.has(name)) {
      shapes.push({ name, scale })
      parts.push(`<${name}${attributes}/>`)
      return true
    }
    const isUse = name === 'use'
    const target = byLink.get(linkOf(element))
    const inside = isUse ? (target ? [target] : []) : [...element.children]
    const offset = ['x', 'y'].map((axis) => Number.parseFloat(element.getAttribute(axis) ?? '') || 0)
    const tag = isFrame ? 'svg' : 'g'
    parts.push(`<${tag}${attributes}>`, isUse ? `<g transform="translate(${offset})">` : '')
    const fits = inside.every((child) => write(child, scale, depth + 1, isUse ? element : undefined))
    parts.push(isUse ? '</g>' : '', `</${tag}>`)
    return fits
  }
  return write(root, 1, 0) ? { markup: parts.join(''), shapes } : null
}

function sizeOf(use: Element): Attr[] {
  return [...use.attributes].filter(({ name }) => name === 'width' || name === 'height')
}

function writeGradient(gradient: Element): string {
  const stops = [...gradient.children].map((stop) => `<stop${attributesOf([...stop.attributes])}/>`)
  const link = linkOf(gradient) && ` xlink:href="${escapeMarkup(linkOf(gradient))}"`
  return `<${gradient.localName}${attributesOf([...gradient.attributes])}${link}>${stops.join('')}</${gradient.localName}>`
}

/** Only a link within the drawing counts. */
function linkOf(element: Element): string {
  const link = element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? ''
  return link.startsWith('#') ? link : ''
}

/** Of two with one name, the later counts. */
function attributesOf(attributes: readonly Attr[]): string {
  const kept = [...new Map(attributes.map(({ name, value }) => [name, value]))].map(([name, value]) => {
    if (name === 'style') return ` style="${paintIn(value)}"`
    if (PAINT.has(name)) return isPlainPaint(value) ? ` ${name}="${value.trim()}"` : ''
    return GEOMETRY.has(name) ? ` ${name}="${escapeMarkup(value)}"` : ''
  })
  return kept.join('')
}

/** A number, a keyword, a colour, or a gradient of the drawing's own. */
function isPlainPaint(value: string): boolean {
  return /^[\w\s#%.,()+!-]+$/.test(value) && !/(url|var)\((?!#)/i.test(value)
}

function paintIn(declarations: string): string {
  const kept = declarations.split(';').map((declaration) => {
    const [name, value = ''] = declaration.split(':').map((part) => part.trim())
    return PAINT.has(name) && isPlainPaint(value) ? `${name}:${value};` : ''
  })
  return kept.join('')
}

/** Rules within an at-rule, such as those for dark mode or for print, are left out. */
function rulesIn(sheet: string): string[] {
  const rules: string[] = []
  const selectors: string[] = []
  for (const [, text, brace] of sheet.replace(/\/\*.*?(\*\/|$)/gs, '').matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === '{') selectors.push(text.slice(text.lastIndexOf(';') + 1))
    if (brace !== '}') continue
    const selector = selectors.pop() ?? ''
    const paint = paintIn(text)
    if (paint && selectors.length === 0 && /^[\w\s.,#*>-]+$/.test(selector)) rules.push(`${selector}{${paint}}`)
  }
  return rules
}

function scaleOf(transform: string): number {
  let area = 1
  for (const [, name, list] of transform.matchAll(/(scale|matrix)\s*\(([^()]*)\)/g)) {
    const [a, b = a, c, d] = numbersIn(list)
    area *= name === 'scale' ? a * b : a * d - b * c
  }
  return Math.sqrt(Math.abs(area)) || 1
}

export function numbersIn(text: string): number[] {
  return (text.match(/-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []).map(Number)
}
