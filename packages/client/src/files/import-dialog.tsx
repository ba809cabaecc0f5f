import { LIMITS } from '@mazemates/protocol/limits'
import { LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { sayReplaced } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { Notice } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { Segmented, Switch } from '../ui/choices.tsx'
import { Dialog, useFirstFocus } from '../ui/dialog.tsx'
import { NumberField } from '../ui/fields.tsx'
import { inFileWorker } from '../workers.ts'
import { DigitQuestion } from './digit-question.tsx'
import { FileChooser } from './file-chooser.tsx'
import type { NoPreview, Preview } from './file-worker.ts'
import { closeImport, type ImportRequest, openImport } from './import-request.ts'
import { MazePreview } from './maze-preview.tsx'
import './import-dialog.css'

const WALLS = [
  { value: 0, label: '0' },
  { value: 1, label: '1' },
] as const
const NO_WORKER = 'The importer could not be loaded. Check your connection, then try again.'

export function ImportDialog({ request }: { request: ImportRequest }): JSX.Element {
  const { work, showTab } = useSession()
  const { file, options } = request
  const { result, busy } = usePreview(request)
  const [text, setText] = useState('')
  const [sending, setSending] = useState(false)
  const [refusal, setRefusal] = useState<string | null>(null)
  useEffect(() => setRefusal(null), [file])

  async function send({ maze, title }: Preview): Promise<void> {
    setSending(true)
    const answer = await work.import({ maze, title: title?.slice(0, LIMITS.titleLength) })
    setSending(false)
    if (!answer.ok) return setRefusal(answer.message)
    closeImport()
    // A file can be dropped on any tab, but only Build is sure to show the imported maze.
    showTab('build')
    sayReplaced('You imported a maze.')
  }

  const preview = result?.ok ? result : null
  const problem = result?.ok === false ? result : null
  // A cell size that the user typed may have caused the problem, so its field stays visible.
  const asksCellSize = problem && (problem.code === 'which-cell-size' || options.cellSize !== undefined)
  const choosing = !file || (problem && problem.code !== 'which-wall' && !asksCellSize)

  const actions = (
    <>
      <Button onClick={(): void => openImport(null)}>Another file</Button>
      {preview && <ReplaceButton busy={busy} sending={sending} onPress={(): Promise<void> => send(preview)} />}
    </>
  )
  return (
    <Dialog title="Import a maze" wide={!choosing} actions={!choosing && actions} onClose={closeImport}>
      {problem && problem.code !== 'which-wall' && (
        <Notice tone={problem.code === 'which-cell-size' ? 'warning' : 'error'}>
          <bdi class="files-name">{file?.name}</bdi>
          {problem.message}
        </Notice>
      )}
      {choosing && problem?.mayBeCosts && (
        <Button onClick={(): void => openImport(file, { costs: true })}>Read its digits as costs</Button>
      )}
      {choosing && <FileChooser text={text} onText={setText} />}
      {file && !result && (
        <p class="files-reading muted" role="status">
          <LoaderCircle class="spin" aria-hidden /> Reading <bdi class="truncate">{file.name}</bdi>
        </p>
      )}
      {problem?.choices && (
        <DigitQuestion choices={problem.choices} onAnswer={(answer): void => openImport(file, answer)} />
      )}
      {file && (preview || asksCellSize) && (
        <div class={preview ? 'files-preview' : undefined}>
          {preview && (
            <MazePreview
              preview={preview}
              name={file.name}
              onPlace={(end): void => openImport(file, { ...options, ...end })}
            />
          )}
          <div class="files-reading-options">
            {preview?.wall !== undefined && (
              <Segmented
                label="The wall is"
                options={WALLS}
                value={options.wall ?? preview.wall}
                onChange={(wall): void => openImport(file, { wall, costs: options.costs })}
              />
            )}
            {(preview?.mayBeCosts || options.costs !== undefined) && (
              <Switch
                label="Digits are costs"
                hint="2 to 9 are terrain, not ends or a title."
                checked={options.costs === true}
                onChange={(costs): void => openImport(file, { wall: options.wall, costs })}
              />
            )}
            {(preview?.isPicture || asksCellSize) && (
              <NumberField
                label="Pixels a cell"
                placeholder={preview ? 'As measured' : undefined}
                min={1}
                max={10_000}
                value={options.cellSize ?? null}
                onChange={(cellSize): void => openImport(file, { cellSize })}
                onClear={(): void => openImport(file)}
              />
            )}
            {preview && <p class="muted">The room's present maze stays in History.</p>}
          </div>
        </div>
      )}
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </Dialog>
  )
}

function ReplaceButton({ busy, sending, onPress }: { busy: boolean; sending: boolean; onPress(): void }): JSX.Element {
  return (
    <Button ref={useFirstFocus()} variant="primary" disabled={busy || sending} onClick={onPress}>
      {sending ? 'Importing…' : 'Replace the maze'}
    </Button>
  )
}

/** Reads the file again whenever the options change. Meanwhile, the last result for the same file stays. */
function usePreview(request: ImportRequest): { result: Preview | NoPreview | null; busy: boolean } {
  const [read, setRead] = useState<{ request: ImportRequest; result: Preview | NoPreview } | null>(null)
  const { file, options } = request
  useEffect(() => {
    if (!file) return undefined
    const stale = new AbortController()
    inFileWorker<Preview | NoPreview>((jobs) => jobs.preview(file, options), stale.signal)
      .catch((): NoPreview => ({ ok: false, code: 'unreadable', message: NO_WORKER }))
      .then((result) => setRead({ request, result }))
    return () => stale.abort()
  }, [request])
  return { result: read?.request.file === file ? read.result : null, busy: read?.request !== request }
}
