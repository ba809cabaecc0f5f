import { FolderOpen, Upload } from 'lucide-preact'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { Button } from '../ui/button.tsx'
import { useFirstFocus } from '../ui/dialog.tsx'
import { openImport, pastedFile } from './import-request.ts'

interface FileChooserProps {
  /** The dialog holds the typed text, so that the user can correct it after a refusal. */
  text: string
  onText(text: string): void
}

export function FileChooser({ text, onText }: FileChooserProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null)
  const first = useFirstFocus()
  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0]
    if (file) openImport(file)
    // Clearing the input lets the user choose the same file again after correcting it.
    input.value = ''
  }
  return (
    <>
      <div class="files-drop-zone">
        <Upload aria-hidden />
        <Button ref={first} variant="primary" icon={FolderOpen} onClick={(): void => picker.current?.click()}>
          Choose a file
        </Button>
        <p class="muted">
          Or drop one here. Text, CSV, JSON or a picture, including CS50, Pacman, micromouse and Moving AI mazes, and
          grids of costs. A maze link works too.
        </p>
        <input ref={picker} type="file" hidden onChange={(event): void => choose(event.currentTarget)} />
      </div>
      <label class="field">
        <span class="field-label">Or paste or type a maze</span>
        <textarea
          class="input files-text"
          rows={5}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          placeholder={'#######\n#S..#.#\n#.#.#.#\n#.#..G#\n#######'}
          value={text}
          onInput={(event): void => onText(event.currentTarget.value)}
        />
      </label>
      <Button disabled={text.trim() === ''} onClick={(): void => openImport(pastedFile(text))}>
        Preview
      </Button>
    </>
  )
}
