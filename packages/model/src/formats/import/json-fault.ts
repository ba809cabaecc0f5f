import { quote } from './reading.ts'

export interface JsonFault {
  /** Counted from 1. */
  readonly line: number
  readonly cause: string
}

/** A mark, a bare word or number, or text in quotes, which ends with its line if it is not closed. */
const TOKEN = /[{}[\],:]|"(?:[^"\\\n\r]+|\\.?){0,10000}"?|[^{}[\],:" \t\n\r]+/g
const BARE_VALUE = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/

/** What may come next. */
const DUE = {
  value: 'a value',
  name: 'a name in double quotes',
  colon: 'a colon',
  comma: 'a comma',
  nothing: 'the end of the file',
}

function whyNotText(token: string): string | null {
  const plain = token.slice(1).replace(/\\(["\\/bfnrt]|u[\da-fA-F]{4})/g, '')
  if (plain.includes('\\')) return 'A backslash in quotes must be doubled.'
  if (!plain.endsWith('"')) return 'A closing quote is missing.'
  return /[^ -\uffff]/.test(plain) ? 'A tab or a hidden character is between the quotes.' : null
}

/** The first thing wrong with text that `JSON.parse` refused. Engines word that differently, and not all say where it is. */
export function findJsonFault(text: string): JsonFault {
  const faultAt = (place: number, cause: string): JsonFault => ({
    line: text.slice(0, place).split(/\r\n?|\n/).length,
    cause,
  })
  const closers: string[] = []
  let due: keyof typeof DUE = 'value'
  let before = ''
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const closer = closers.at(-1)
    const isText = token.startsWith('"')
    const afterValue = (): keyof typeof DUE => (closers.length > 0 ? 'comma' : 'nothing')
    if (token === closer && before === ',') return faultAt(index, `Take out the comma before ${closer}.`)
    if (token === closer && (due === 'comma' || before === '{' || before === '[')) {
      closers.pop()
      due = afterValue()
    } else if (due === 'value' && (token === '{' || token === '[')) {
      closers.push(token === '{' ? '}' : ']')
      due = token === '{' ? 'name' : 'value'
    } else if (due === 'value' && (isText || BARE_VALUE.test(token))) due = afterValue()
    else if (due === 'name' && isText) due = 'colon'
    else if (due === 'colon' && token === ':') due = 'value'
    else if (due === 'comma' && token === ',') due = closer === '}' ? 'name' : 'value'
    else {
      const found = quote(token.replace(/^"|"$/g, ''))
      return faultAt(index, `It has ${found} where it needs ${DUE[due]}${due === 'comma' ? ` or ${closer}` : ''}.`)
    }
    const reason = isText && whyNotText(token)
    if (reason) return faultAt(index, reason)
    before = token
  }
  return faultAt(
    text.trimEnd().length,
    `It stops before ${closers.length > 0 ? `a closing ${closers.at(-1)}` : 'its end'}.`,
  )
}
