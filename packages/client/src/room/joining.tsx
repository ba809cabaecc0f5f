import { LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'

const PATIENCE_MS = 6000

export function Joining(): JSX.Element {
  const [isSlow, setSlow] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS)
    return (): void => clearTimeout(timer)
  }, [])
  return (
    <main class="joining">
      <LoaderCircle class="spin" aria-hidden />
      <h1>Joining the room…</h1>
      <p role="status">{isSlow && 'The server is not answering. Check your connection; this page keeps trying.'}</p>
    </main>
  )
}
