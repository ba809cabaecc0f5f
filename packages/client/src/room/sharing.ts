import type { AddressChoice, Reach, Sharing } from '@mazemates/protocol/http'
import { signal } from '@preact/signals'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { recall, remember } from '../ui/storage.ts'
import { askSharing } from './api.ts'

const ASK_AGAIN_MS = 5000

type Picked = Pick<AddressChoice, 'adapter' | 'base'>

const picked = signal(recall<Picked | null>('address', null))
// The big screen is often another window of this browser.
addEventListener('storage', () => {
  picked.value = recall('address', picked.value)
})

/** Makes this the address of every link that this browser shows, now and on later visits. */
export function pickAddress({ adapter, base }: AddressChoice): void {
  picked.value = { adapter, base }
  remember('address', picked.value)
}

/** On another day the same adapter may have another address. */
function findPicked(choices: readonly AddressChoice[]): AddressChoice | undefined {
  const { adapter, base } = picked.value ?? {}
  return choices.find((choice) => choice.base === base) ?? choices.find((choice) => choice.adapter === adapter)
}

export interface LinkBase {
  /** The address to build links on. */
  readonly base: string
  /** Null if the server could not be asked. */
  readonly reach: Reach | null
  /** Empty unless this page is on the server's own machine. */
  readonly choices: readonly AddressChoice[]
}

/** Keeps asking while the server is silent, or is this machine, since a laptop can change networks. */
function followSharing(onChange: (sharing: Partial<Sharing>) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let isStopped = false
  let last: string | undefined
  async function ask(): Promise<void> {
    const answer = await askSharing()
    if (isStopped) return
    const text = JSON.stringify(answer)
    if (answer.ok ? text !== last : last === undefined) onChange(answer.ok ? answer : {})
    last = text
    if (!answer.ok || answer.choices) timer = setTimeout(ask, ASK_AGAIN_MS)
  }
  void ask()
  return (): void => {
    isStopped = true
    clearTimeout(timer)
  }
}

/** Null until the server has answered. */
export function useSharing(): LinkBase | null {
  const [sharing, setSharing] = useState<Partial<Sharing> | null>(null)
  useEffect(() => followSharing(setSharing), [])
  const chosen = findPicked(sharing?.choices ?? []) ?? sharing
  return useMemo(
    () =>
      chosen && { base: chosen.base ?? document.baseURI, reach: chosen.reach ?? null, choices: sharing?.choices ?? [] },
    [chosen, sharing],
  )
}
