import { signal } from '@preact/signals'
import * as z from 'zod/mini'
import { recall, remember } from '../ui/storage.ts'

const VERSION = 1
const wrapping = z.object({ version: z.number(), entries: z.optional(z.unknown()) })

const NOT_KEPT = 'This browser can keep nothing, so your progress ends with this page.'
const TOO_NEW = 'A newer Mazemates saved your progress here. It is left as it is, and nothing new is kept.'

/** A list that the browser keeps, and that every tab sees. An entry that does not fit the schema is passed over. */
export class StoredList<Entry> {
  readonly entries = signal<readonly Entry[]>([])
  /** Why changes last only as long as the page, or null if they are kept. */
  readonly trouble = signal<string | null>(null)

  constructor(
    private readonly name: string,
    private readonly schema: z.ZodMiniType<Entry>,
  ) {
    this.read()
    addEventListener('storage', ({ key }) => (key === null || key.endsWith(name)) && this.read())
    // A page that the Back button brings out of the browser's cache has missed those events.
    addEventListener('pageshow', ({ persisted }) => persisted && this.read())
  }

  /** The entries as they are stored at this moment, which another tab may just have changed. */
  read(): readonly Entry[] {
    const { version = VERSION, entries } = wrapping.safeParse(recall(this.name, null)).data ?? {}
    if (version > VERSION) this.trouble.value = TOO_NEW
    if (!this.trouble.peek()) {
      this.entries.value = (Array.isArray(entries) ? entries : []).flatMap((entry) => {
        const parsed = this.schema.safeParse(entry)
        return parsed.success ? [parsed.data] : []
      })
    }
    return this.entries.peek()
  }

  change(edit: (entries: readonly Entry[]) => readonly Entry[]): void {
    const entries = edit(this.read())
    this.entries.value = entries
    if (this.trouble.peek() === TOO_NEW) return
    this.trouble.value = remember(this.name, { version: VERSION, entries }) ? null : NOT_KEPT
  }
}
