import { FolderOpen, Upload } from 'lucide-preact'
import type { JSX } from 'preact'
import { Button } from '../ui/button.tsx'
import { useFirstFocus } from '../ui/dialog.tsx'
import { FileButton } from '../ui/file-button.tsx'
import { openImport, pastedFile } from './import-request.ts'

interface FileChooserProps {
  /** The dialog holds the typed text, so that the user can correct it after a refusal. */
  text: string
  onText(text: string): void
}

export function FileChooser({ text, onText }: FileChooserProps): JSX.Element {
  const first = useFirstFocus()
  return (
    <>
      <div class="files-drop-zone">
        <Upload aria-hidden />
        <FileButton ref={first} variant="primary" icon={FolderOpen} onFile={openImport}>
          Choose a file
        </FileButton>
        <p class="muted">
          Or drop one here. Text, CSV, JSON or a picture, including CS50, Pacman, micromouse and Moving AI mazes, and
          grids of costs. A maze link works too.
        </p>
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
