import { Upload } from 'lucide-preact'
import type { JSX } from 'preact'
import { Button } from '../ui/button.tsx'
import { openImport } from './import-request.ts'

export function ImportButton({ disabled }: { disabled?: boolean }): JSX.Element {
  return (
    <Button icon={Upload} disabled={disabled} aria-haspopup="dialog" onClick={(): void => openImport(null)}>
      Import
    </Button>
  )
}
