import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { lazy } from '../ui/lazy.tsx'

const BookletDialog = lazy(async () => (await import('./booklet-dialog.tsx')).BookletDialog)

/** The dialog, to render beside whatever opens it. Its code is fetched when it is first opened. */
export function useBookletDialog(): { dialog: JSX.Element | false; open(): void } {
  const [isOpen, setOpen] = useState(false)
  return { dialog: isOpen && <BookletDialog onClose={(): void => setOpen(false)} />, open: (): void => setOpen(true) }
}
