import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { Button, type ButtonProps } from './button.tsx'

interface FileButtonProps extends ButtonProps {
  accept?: string
  onFile(file: File): void
}

/** A button that opens the system's file chooser. */
export function FileButton({ accept, onFile, ...button }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null)
  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0]
    if (file) onFile(file)
    // Clearing the input lets the user choose the same file again after correcting it.
    input.value = ''
  }
  return (
    <>
      <Button {...button} onClick={(): void => picker.current?.click()} />
      <input ref={picker} type="file" accept={accept} hidden onChange={(event): void => choose(event.currentTarget)} />
    </>
  )
}
