import { z } from 'zod'
import { type Answer, refuse } from './answer.ts'

/** A schema's own message is used if it has one. This says what any other field needs. */
const WORDING: z.core.ParseContext<z.core.$ZodIssue> = { error: describeIssue }

const KINDS: Readonly<Record<string, string>> = {
  boolean: 'true or false',
  string: 'text',
  array: 'a list',
  object: 'a set of fields between { and }',
  record: 'a set of fields between { and }',
}

const figure = (number: number | bigint): string => number.toLocaleString('en')

/** Such as "a whole number from 5 to 900". The ends of what a computer can count are not worth naming. */
function describeNumber({ isInt, minValue, maxValue }: z.ZodNumber): string {
  const kind = isInt ? 'a whole number' : 'a number'
  const [least, most] = [minValue, maxValue].map((end) =>
    end !== null && Math.abs(end) < Number.MAX_SAFE_INTEGER ? figure(end) : null,
  )
  if (least && most) return `${kind} from ${least} to ${most}`
  if (least) return `${kind}, ${least} or more`
  return most ? `${kind}, ${most} or less` : kind
}

/** What the field has to be, as it follows "must be". Null if only its schema could say. */
function expectationOf(issue: z.core.$ZodRawIssue): string | null {
  if (issue.schema instanceof z.ZodNumber) return describeNumber(issue.schema)
  const listOrText = issue.origin === 'string' ? 'text' : 'a list'
  const measure = (count: number | bigint): string =>
    `${figure(count)} ${issue.origin === 'string' ? 'character' : 'item'}${count === 1 ? '' : 's'}`
  switch (issue.code) {
    case 'invalid_type':
      return KINDS[issue.expected] ?? null
    case 'invalid_value':
      return `one of ${issue.values.join(', ')}`
    case 'too_small':
      return `${listOrText} of at least ${measure(issue.minimum)}`
    case 'too_big':
      return `${listOrText} of at most ${measure(issue.maximum)}`
    default:
      return null
  }
}

function subjectOf({ path = [] }: z.core.$ZodRawIssue): string {
  return path.length === 0 ? 'What is sent' : `The field "${path.join('.')}"`
}

function describeIssue(issue: z.core.$ZodRawIssue): string {
  const expectation = expectationOf(issue)
  if (!expectation) return `${subjectOf(issue)} holds something that Mazemates does not know`
  return mustBe(expectation)(issue)
}

/** A schema's message, for a field whose type does not say what it takes. */
export function mustBe(expectation: string): (issue: z.core.$ZodRawIssue) => string {
  return (issue) => `${subjectOf(issue)} ${issue.input === undefined ? 'is missing. It ' : ''}must be ${expectation}`
}

/** Gives what a client sent as its schema reads it, or refuses it with the first thing that is wrong. */
export function checkMessage<Data>(schema: z.ZodType<Data>, payload: unknown): Answer<{ data: Data }> {
  const { data, error } = schema.safeParse(payload, WORDING)
  if (!error) return { ok: true, data }
  const [issue] = error.issues
  const tooBig = issue.code === 'too_big' || (issue.code === 'custom' && issue.params?.tooBig)
  return refuse(tooBig ? 'too-big' : 'malformed', `${issue.message}.`)
}
