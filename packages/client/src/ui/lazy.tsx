import { signal } from '@preact/signals'
import type { ComponentType, JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'

/** True once a part of the page failed to arrive: the network is down, or an upgrade has renamed the files. */
export const partIsMissing = signal(false)

export interface Lazy<Props> {
  (props: Props): JSX.Element | null
  /** Fetches the code early. A failure is ignored here, and reported if the component is then shown. */
  preload(): void
}

/** A component whose code is fetched when it is first shown. Importing preact/compat's would change how events work. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | null>(null)
  async function fetchPart(): Promise<void> {
    loaded.value = await load()
  }
  function Loader(props: Props): JSX.Element | null {
    useLayoutEffect(() => {
      fetchPart().catch((error) => {
        console.error(error)
        partIsMissing.value = true
      })
    }, [])
    return loaded.value && <loaded.value {...props} />
  }
  return Object.assign(Loader, { preload: (): void => void fetchPart().catch(() => {}) })
}
