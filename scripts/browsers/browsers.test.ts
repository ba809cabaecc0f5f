import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { exportMaze } from '@mazemates/model/formats/export/export-maze'
import { parseText } from '@mazemates/model/formats/text'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { root } from '../lib/process.js'
import { covers, IN_LIBRARIES } from './allowed.js'
import { checkBundle } from './check-bundle.js'
import { checkSources } from './check-sources.js'
import { entryOf } from './compat-data.js'
import { describeFinding } from './findings.js'
import { OLDEST_BROWSERS } from './oldest.js'

const PAGE = join(root, 'packages/client')

function folderWith(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'mazemates-browsers-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const tsconfig = { compilerOptions: { lib: ['ESNext', 'DOM'], jsx: 'preserve', types: [] } }
  for (const [file, text] of Object.entries({ ...files, 'tsconfig.json': JSON.stringify(tsconfig) })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), text)
  }
  return folder
}

function problemsIn(files: Record<string, string>): string[] {
  return checkSources(folderWith(files)).problems.map((problem) => problem.replace(/^.*[/\\]/, ''))
}

/** Checks a file that has one case to a line. */
function expectEachFound(file: string, cases: [code: string, feature: string][]): void {
  const problems = problemsIn({ [file]: cases.map(([code]) => code).join('\n') })
  for (const [index, [, feature]] of cases.entries()) {
    expect(problems).toContainEqual(expect.stringContaining(`${file}:${index + 1}: ${feature} is missing`))
  }
}

describe('the check of sources', () => {
  test('names the file, the line, the feature and the browsers that lack it', () => {
    expect(problemsIn({ 'a.ts': '\nexport const sorted = [2, 1].toSorted()' })).toEqual([
      'a.ts:2: javascript.builtins.Array.toSorted is missing from Chrome 100, Safari 15.4, iOS 15.4.',
    ])
  })

  test('finds built-ins, web APIs, options, events, patterns, selectors and attributes in scripts', () => {
    expectEachFound('a.tsx', [
      ['const a = (list: readonly number[]) => list.with(0, 1)', 'javascript.builtins.Array.with'],
      ['new Uint8Array().toReversed()', 'javascript.builtins.TypedArray.toReversed'],
      ['new Set().union(new Set())', 'javascript.builtins.Set.union'],
      ['new Map().keys().map(String)', 'javascript.builtins.Iterator.map'],
      ['Promise.withResolvers()', 'javascript.builtins.Promise.withResolvers'],
      ['Object.groupBy([], String)', 'javascript.builtins.Object.groupBy'],
      ['new Intl.Segmenter()', 'javascript.builtins.Intl.Segmenter'],
      ["'a'.toWellFormed()", 'javascript.builtins.String.toWellFormed'],
      [
        'const b = (pen?: CanvasRenderingContext2D) => pen?.roundRect(0, 0, 1, 1)',
        'api.CanvasRenderingContext2D.roundRect',
      ],
      ['AbortSignal.timeout(1)', 'api.AbortSignal.timeout_static'],
      ["URL.canParse('a')", 'api.URL.canParse_static'],
      ['new OffscreenCanvas(1, 1)', 'api.OffscreenCanvas'],
      ["new self.CompressionStream('gzip')", 'api.CompressionStream'],
      ['requestIdleCallback(() => {})', 'api.Window.requestIdleCallback'],
      ['new CSSStyleSheet()', 'api.CSSStyleSheet.CSSStyleSheet'],
      ['const { userActivation } = navigator', 'api.Navigator.userActivation'],
      ["document.createElement('form').requestSubmit()", 'api.HTMLFormElement.requestSubmit'],
      ['document.body.checkVisibility()', 'api.Element.checkVisibility'],
      ['document.body.focus({ focusVisible: true })', 'api.HTMLElement.focus.options_focusVisible_parameter'],
      ["document.body.style.containerType = 'size'", 'css.properties.container-type'],
      ["addEventListener('scrollend', () => {})", 'api.Document.scrollend_event'],
      ["document.querySelector('p:has(b)')", 'css.selectors.has'],
      ['const c = /(?<!a)b/', 'javascript.regular_expressions.lookbehind_assertion'],
      ["new RegExp('(?<=a)b')", 'javascript.regular_expressions.lookbehind_assertion'],
      ['const d = /[a--b]/v', 'javascript.builtins.RegExp.unicodeSets'],
      ['const e = <p popover="auto" />', 'html.global_attributes.popover'],
      ['const f = <search />', 'html.elements.search'],
      ["const g = <p style={{ rotate: '1deg' }} />", 'css.properties.rotate'],
    ])
  })

  test('finds properties, values, units, selectors and at-rules in style sheets', () => {
    expectEachFound('a.css', [
      ['a { translate: 1px }', 'css.properties.translate'],
      ['a { overflow: clip }', 'css.properties.overflow.clip'],
      ['a { grid-template-columns: subgrid }', 'css.properties.grid-template-columns.subgrid'],
      ['a { --pale: color-mix(in srgb, red, white) }', 'css.types.color.color-mix'],
      ['a { color: rgb(from red r g b) }', 'css.types.color.rgb.relative_syntax'],
      ['a { width: calc(1px * cos(1deg)) }', 'css.types.cos'],
      ['a { b { width: 5cqw } }', 'css.types.length.container_query_length_units'],
      ['a { height: 2lh }', 'css.types.length.lh'],
      ['dialog:modal { top: 0 }', 'css.selectors.modal'],
      ['a:nth-child(2 of .b) { top: 0 }', 'css.selectors.nth-child.of_syntax'],
      ['@container (min-width: 1px) {}', 'css.at-rules.container'],
      ['@media (scripting: none) {}', 'css.at-rules.media.scripting'],
    ])
  })

  test('finds in markup what only the page’s style sheets may use', () => {
    expectEachFound('a.html', [
      ['<style>p:has(b) { top: 0 }</style>', 'css.selectors.has'],
      ['<style>p { & b { top: 0 } }</style>', 'css.selectors.nesting'],
      ['<style>@media (width < 1px) {}</style>', 'css.at-rules.media.range_syntax'],
      ['<p style="height: 1dvh"></p>', 'css.types.length.viewport_percentage_units_dynamic'],
      ['<p inert></p>', 'html.global_attributes.inert'],
    ])
  })

  test('passes what the oldest browsers have, our own names, types, and what is guarded', () => {
    const script = `
      [1].findLast(Boolean), structuredClone([1].at(-1)), /\\(?<=/
      new Worker('a.js', { type: 'module' })
      const pen = { roundRect() {}, toSorted: 1 }
      pen.roundRect(), pen.toSorted
      export const draw = (canvas: OffscreenCanvas, scheduler: number) => scheduler`
    const css = 'a { user-select: none; @supports (rotate: 1deg) { rotate: 1deg } content: "1cqw" }'
    expect(problemsIn({ 'a.ts': script, 'a.css': css })).toEqual([])
  })

  test('a comment with a reason excuses the next line and what is indented under it, and must excuse something', () => {
    const css = ['/* newer-browsers: decoration. */', 'a {', '  scale: 2;', '}', 'b { scale: 2 }']
    const script = ['// newer-browsers: stale.', '[1].at(0)', '// newer-browsers:', 'URL.parse("a")']
    expect(problemsIn({ 'a.css': css.join('\n'), 'a.ts': script.join('\n') })).toEqual([
      'a.ts:1: this comment excuses nothing.',
      expect.stringContaining('a.ts:4: api.URL.parse_static'),
      expect.stringContaining('a.css:5: css.properties.scale'),
    ])
  })
})

describe('the check of a bundle', () => {
  test('finds what a library calls, in a worker too, and not what the build leaves out', async () => {
    const { libraries } = await checkBundle(
      folderWith({
        'index.html': '<script type="module" src="./main.js"></script>',
        'main.js': "import { a } from 'new'; a(self.list); new Worker(new URL('./worker.js', import.meta.url))",
        'worker.js': "import { b } from 'new'; postMessage(b(self.text))",
        'node_modules/new/index.js': `
          export const a = (list) => list.toSorted()
          export const b = (text) => /(?<=a)b/.test(text)
          export const c = () => new Intl.Segmenter()`,
      }),
    )
    expect(libraries.map(({ file, feature }) => `${file} ${feature}`).sort()).toEqual([
      'new/index.js javascript.builtins.Array.toSorted',
      'new/index.js javascript.regular_expressions.lookbehind_assertion',
    ])
  })

  test('the page’s libraries and built style sheets need nothing that the oldest browsers lack', {
    timeout: 400_000,
  }, async () => {
    vi.stubEnv('NODE_ENV', 'production')
    onTestFinished(() => void vi.unstubAllEnvs())
    const { libraries, styles } = await checkBundle(PAGE)
    const excused = checkSources(PAGE).excused.map(({ feature }) => feature)
    const packageOf = (file: string): string => file.split('/', file.startsWith('@') ? 2 : 1).join('/')
    expect(libraries).not.toEqual([])
    const problems = [
      ...libraries.filter(({ file, feature }) => !covers(IN_LIBRARIES[packageOf(file)] ?? [], feature)),
      ...styles.filter(({ feature }) => !excused.includes(feature)),
    ]
    const advice = 'Read the library. If it does no harm, say why in scripts/browsers/allowed.js'
    expect(problems.map(describeFinding), advice).toEqual([])
  })
})

test('exported pages and pictures need nothing that the oldest browsers lack', () => {
  const exported = (format: 'html' | 'svg'): string =>
    new TextDecoder().decode(exportMaze(parseText('S.4\n##.\nG2.'), format, { title: 'Mud', solution: true }))
  expect(problemsIn({ 'a.html': exported('html'), 'a.svg': exported('svg') })).toEqual([])
})

test('the method that tells a browser that is too old came with exactly the oldest Safari and Chrome', () => {
  const support = entryOf('api.AbortSignal.throwIfAborted')?.__compat?.support
  for (const { mdn, version } of OLDEST_BROWSERS.filter(({ mdn }) => mdn !== 'firefox')) {
    expect(support?.[mdn]).toEqual({ version_added: version })
  }
})
