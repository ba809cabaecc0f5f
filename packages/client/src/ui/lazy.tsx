import { signal } from '@preact/signals'
import type { ComponentType, JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'

const RETRY_MS = 1000
/** A part that fails this many times in a row while the server answers is taken to be gone. */
const FAILURES_UNTIL_MISSING = 3
const MISSING_RETRY_MS = 10_000

/** True while a part that is needed does not arrive although the server answers, as when an upgrade has renamed it. */
export const partIsMissing = signal(false)
/** True while the page knows that it cannot reach the server. */
export const isCutOff = signal(false)
/** True while a part that is needed waits for the connection. */
export const partIsLate = signal(false)

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms))
}

async function serverAnswers(): Promise<boolean> {
  const response = await fetch(document.baseURI, { method: 'HEAD', cache: 'no-store' }).catch(() => null)
  return response?.ok === true
}

/** A part of the page that is fetched when it is first needed. It is tried until it arrives, so it never rejects. */
export class LatePart<Value> {
  private loading: Promise<Value> | null = null
  private isNeeded = false
  private trouble: typeof partIsLate | null = null

  constructor(
    private readonly fetchPart: () => Promise<Value>,
    private readonly options: { isImport: boolean } = { isImport: true },
  ) {}

  load(): Promise<Value> {
    this.isNeeded = true
    this.report(this.trouble)
    return this.preload()
  }

  /** Fetches it early. Trouble is reported only once it is needed. */
  preload(): Promise<Value> {
    this.loading ??= this.keepTrying()
    return this.loading
  }

  private async keepTrying(): Promise<Value> {
    // Older browsers remember a failed import until the page is reloaded, so none is tried that is sure to fail.
    if (this.options.isImport && (isCutOff.peek() || !navigator.onLine)) await this.untilServerAnswers()
    for (let failures = 1; ; failures++) {
      try {
        const value = await this.fetchPart()
        this.report(null)
        return value
      } catch (error) {
        const isMissing = failures >= FAILURES_UNTIL_MISSING
        if (failures === FAILURES_UNTIL_MISSING) console.error(error)
        if (isMissing) this.report(partIsMissing)
        if (failures > 1) await pause(isMissing ? MISSING_RETRY_MS : RETRY_MS)
        if (await this.untilServerAnswers()) failures = 0
      }
    }
  }

  /** Returns whether it had to wait. The browser's own `onLine` is false even if the server is on this machine. */
  private async untilServerAnswers(): Promise<boolean> {
    if (await serverAnswers()) return false
    this.report(partIsLate)
    do await pause(RETRY_MS)
    while (!(await serverAnswers()))
    return true
  }

  private report(trouble: typeof partIsLate | null): void {
    if (this.isNeeded && this.trouble) this.trouble.value = false
    if (this.isNeeded && trouble) trouble.value = true
    this.trouble = trouble
  }
}

export interface Lazy<Props> {
  (props: Props): JSX.Element | null
  preload(): void
}

/** A component whose code is fetched when it is first shown. Importing preact/compat's would change how events work. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | null>(null)
  const part = new LatePart(async () => {
    loaded.value = await load()
  })
  function Loader(props: Props): JSX.Element | null {
    useLayoutEffect(() => void part.load(), [])
    return loaded.value && <loaded.value {...props} />
  }
  return Object.assign(Loader, { preload: (): void => void part.preload() })
}
