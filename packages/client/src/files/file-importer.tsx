import type { Room } from '@mazemates/sdk/room'
import { Upload } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { say } from '../room/message.ts'
import { lazy } from '../ui/lazy.tsx'
import { onWindow, stopAll } from '../ui/listen.ts'
import { closeImport, importRequest, openImport, pastedFile } from './import-request.ts'
import './file-importer.css'

export const ImportDialog = lazy(async () => (await import('./import-dialog.tsx')).ImportDialog)

/** Takes a maze that is dropped or pasted anywhere in the room, and holds the import dialog. */
export function FileImporter({ room }: { room: Room }): JSX.Element {
  const [dragging, setDragging] = useState(false)
  useLayoutEffect(() => listenForFiles(room, setDragging), [room])
  const request = importRequest.value
  return (
    <>
      {request && <ImportDialog request={request} />}
      {dragging && !request && (
        <div class="files-drop-veil">
          <Upload aria-hidden />
          Drop a maze file to preview it
        </div>
      )}
    </>
  )
}

function listenForFiles(room: Room, setDragging: (dragging: boolean) => void): () => void {
  function offer(file: File): void {
    const refusal = room.whyNot('edit')
    if (refusal) say(refusal.message, 'error')
    else openImport(file)
  }
  function onDragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    // Without this the browser would leave the room to show the file.
    event.preventDefault()
    setDragging(room.whyNot('edit') === null)
  }
  function onDrop(event: DragEvent): void {
    setDragging(false)
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    offer(file)
  }
  function onPaste(event: ClipboardEvent): void {
    const inOtherDialog = !importRequest.peek() && document.querySelector('dialog[open]')
    const inField = event.target instanceof Element && event.target.matches('input:not([type=radio]), textarea')
    if (inOtherDialog || (inField && !importRequest.peek())) return
    // A spreadsheet copies cells both as text and as a picture. Several lines of text win over a file.
    const text = event.clipboardData?.getData('text/plain') ?? ''
    const file = text.trim().includes('\n') ? null : event.clipboardData?.files[0]
    if (file) offer(file)
    else if (text.trim() !== '' && !inField) offer(pastedFile(text))
  }
  return stopAll(
    onWindow('dragover', onDragOver),
    onWindow('dragleave', ({ relatedTarget }) => relatedTarget ?? setDragging(false)),
    onWindow('drop', onDrop),
    onWindow('paste', onPaste),
    closeImport,
  )
}
