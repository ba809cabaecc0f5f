import type { HTMLAttributes, JSX, Ref } from 'preact'
import './cursor-area.css'

type CursorAreaProps = Pick<HTMLAttributes<HTMLDivElement>, 'onFocus' | 'onBlur' | 'onKeyDown' | 'onKeyUp'> & {
  label: string
  ref?: Ref<HTMLDivElement>
}

/** Lies over a board, out of the pointer's reach, and takes the keys that move a cursor on it. */
export function CursorArea({ label, ...rest }: CursorAreaProps): JSX.Element {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
  return <div class="cursor-area" role="application" aria-label={label} tabIndex={0} {...rest} />
}
