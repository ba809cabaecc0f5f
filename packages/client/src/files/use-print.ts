import { useEffect, useRef } from 'preact/hooks'
import { LatePart } from '../ui/lazy.tsx'
import type { Printable } from './sheet.ts'

const sheetPart = new LatePart(() => import('./sheet.ts'))

/**
 * Makes Ctrl+P and the browser's Print menu print the maze that `read` gives at that moment, in place of the page.
 * The code for that is fetched once `isReady`.
 */
export function usePrint(read: () => Printable | null, isReady: boolean = true): void {
  const latest = useRef(read)
  latest.current = read
  useEffect(() => {
    if (!isReady) return undefined
    const answering = sheetPart.preload().then(({ answerPrint }) => answerPrint(() => latest.current()))
    return () => void answering.then((stop) => stop())
  }, [isReady])
}
