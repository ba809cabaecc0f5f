import { DOMParser, type Element } from '@xmldom/xmldom'
import { escapeMarkup } from '../export/svg-parts.ts'
import { type ImportRefusal, refuse } from './reading.ts'

/** An SVG cut down to shapes and their paint. Nothing is left in it that could run, load a file or need a font. */
export interface PlainSvg {
  readonly ok: true
  /** The root's own `width`, `height` and `viewBox`. Each is empty if it is missing. */
  readonly placement: Record<'width' | 'height' | 'viewBox', string>
  /** What is inside the root. Every style in it is written as `name:value;`. */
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
const SHAPES = words('path line polyline polygon rect circle ellipse use')
const CONTAINERS = words('svg g a switch defs symbol linearGradient radialGradient stop')
const GEOMETRY = words(`id class x y x1 y1 x2 y2 cx cy r rx ry width height d points transform viewBox
  preserveAspectRatio offset gradientUnits gradientTransform`)
const PAINT = words(`fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
  color opacity display visibility stop-color stop-opacity`)

const MAX_ELEMENTS = 300_000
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
  const { element } = root
  const all = [...element.getElementsByTagName('*')]
  const rules = all
    .filter(({ localName }) => localName === 'style')
    .flatMap((style) => rulesIn(style.textContent ?? ''))
  if (rules.length > MAX_RULES || !isLight(element, all)) return TOO_HEAVY

  const shapes: DrawnShape[] = []
  const write = (node: Element, outerScale: number): string => {
    const name = node.localName ?? ''
    if (!SHAPES.has(name) && !CONTAINERS.has(name)) return ''
    const scale = outerScale * scaleOf(node.getAttribute('transform') ?? '')
    if (SHAPES.has(name)) shapes.push({ name, scale })
    const tag = node === element || name === 'a' || name === 'switch' ? 'g' : name
    const children = [...node.children].map((child) => write(child, scale))
    return `<${tag}${attributesOf(node)}>${children.join('')}</${tag}>`
  }
  const attribute = (name: string): string => element.getAttribute(name) ?? ''
  return {
    ok: true,
    placement: { width: attribute('width'), height: attribute('height'), viewBox: attribute('viewBox') },
    markup: `<style>${rules.join('')}</style>${write(element, 1)}`,
    shapes,
    hasNonScalingStrokes: text.includes('non-scaling-stroke'),
    hasPictures: all.some(({ localName }) => localName === 'image'),
  }
}

function parse(text: string): { ok: true; element: Element } | ImportRefusal {
  try {
    // A pasted drawing may lack its namespaces. Lesser errors are passed over, and no entity is ever expanded.
    const parser = new DOMParser({ xmlns: { xlink: 'http://www.w3.org/1999/xlink' }, onError: () => {} })
    const element = parser.parseFromString(text.trimStart(), 'image/svg+xml').documentElement as Element
    return { ok: true, element }
  } catch {
    return refuse('unreadable', 'This SVG is damaged or cut short. Save or download it again.')
  }
}

/** A `use` draws its target again, so a few of them in layers can ask for millions of shapes. */
function isLight(root: Element, all: readonly Element[]): boolean {
  const byLink = new Map(all.map((element) => [`#${element.getAttribute('id')}`, element]))
  let count = 0
  const visit = (element: Element, depth: number): boolean => {
    if (++count > 2 * MAX_ELEMENTS || depth > MAX_DEPTH) return false
    const target = byLink.get(linkOf(element))
    return [...element.children, ...(target ? [target] : [])].every((child) => visit(child, depth + 1))
  }
  return visit(root, 0)
}

/** Only a link within the drawing counts. */
function linkOf(element: Element): string {
  const link = element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? ''
  return link.startsWith('#') ? link : ''
}

function attributesOf(element: Element): string {
  const attributes = [...element.attributes].map(({ name, value }) => {
    if (name === 'style') return ` style="${paintIn(value)}"`
    if (PAINT.has(name)) return isPlainPaint(value) ? ` ${name}="${value.trim()}"` : ''
    return GEOMETRY.has(name) ? ` ${name}="${escapeMarkup(value)}"` : ''
  })
  const link = linkOf(element)
  return attributes.join('') + (link && ` xlink:href="${escapeMarkup(link)}"`)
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
