import { signal } from '@preact/signals'
import type { ComponentType, JSX } from 'preact'
import { useEffect } from 'preact/hooks'

/** True once a part of the page failed to arrive: the network is down, or an upgrade has renamed the files. */
export const partIsMissing = signal(false)

export interface Lazy<Props> {
  (props: Props): JSX.Element | null
  preload(): void
}

/** A component whose code is fetched when it is first shown. The one in preact/compat would change how events work. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | null>(null)
  function preload(): void {
    load().then(
      (component) => {
        loaded.value = component
      },
      (error) => {
        reportError(error)
        partIsMissing.value = true
      },
    )
  }
  function Loader(props: Props): JSX.Element | null {
    useEffect(preload, [])
    return loaded.value && <loaded.value {...props} />
  }
  return Object.assign(Loader, { preload })
}
