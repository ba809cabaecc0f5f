import { LIMITS } from '@mazemates/protocol/limits'
import { LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { sayReplaced } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { Notice } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { Dialog, useFirstFocus } from '../ui/dialog.tsx'
import { DigitQuestion } from './digit-question.tsx'
import { FileChooser } from './file-chooser.tsx'
import { FileReview } from './file-review.tsx'
import { FileView } from './file-view.tsx'
import type { Preview } from './file-worker.ts'
import { closeImport, type ImportRequest, importRequest, openImport } from './import-request.ts'
import { needsLegend, type Read, usePreview } from './use-preview.ts'
import './import-dialog.css'

type Step = 'choosing' | 'reading' | 'asking-digit' | 'reviewing'

export function ImportDialog({ request }: { request: ImportRequest }): JSX.Element {
  const { work, showTab } = useSession()
  const { file, options } = request
  const read = usePreview(request)
  const [text, setText] = useState('')
  const [sending, setSending] = useState(false)
  const [refusal, setRefusal] = useState<string | null>(null)
  useEffect(() => setRefusal(null), [file])

  async function send({ maze, title }: Preview): Promise<void> {
    setSending(true)
    const answer = await work.import({ maze, title: title?.slice(0, LIMITS.titleLength) })
    setSending(false)
    if (!answer.ok) return setRefusal(answer.message)
    // Another file may have been dropped meanwhile.
    if (importRequest.peek()?.file === file) closeImport()
    // A file can be dropped on any tab, but only Build is sure to show the imported maze.
    showTab('build')
    sayReplaced('You imported a maze.')
  }

  const step = stepOf(request, read)
  const busy = read?.request !== request
  const preview = read?.result.ok ? read.result : null
  const problem = read?.result.ok === false ? read.result : null
  const actions = (
    <>
      <Button onClick={(): void => openImport(null)}>Another file</Button>
      {read && step === 'reviewing' && (
        <ReplaceButton
          takesFocus={preview !== null && !needsLegend(read)}
          sending={sending}
          onPress={preview && !busy ? (): Promise<void> => send(preview) : undefined}
        />
      )}
    </>
  )
  const choosing = step === 'choosing'
  return (
    <Dialog title="Import a maze" wide={!choosing} actions={!choosing && actions} onClose={closeImport}>
      {choosing && file && problem && (
        <>
          <Notice tone="error">
            <bdi class="files-name">{file.name}</bdi>
            {problem.message}
          </Notice>
          {problem.line !== undefined && (
            <div class="files-board short">
              <FileView file={file} isPicture={false} line={problem.line} />
            </div>
          )}
          {problem.mayBeCosts && (
            <Button onClick={(): void => openImport(file, { costs: true })}>Read its digits as costs</Button>
          )}
        </>
      )}
      {choosing && <FileChooser text={text} onText={setText} />}
      {step === 'reading' && (
        <p class="files-reading muted" role="status">
          <LoaderCircle class="spin" aria-hidden /> Reading <bdi class="truncate">{file?.name}</bdi>
        </p>
      )}
      {step === 'asking-digit' && problem?.choices && (
        <DigitQuestion
          choices={problem.choices}
          onAnswer={(answer): void => openImport(file, { ...options, ...answer })}
        />
      )}
      {step === 'reviewing' && file && read && <FileReview file={file} answers={options} read={read} busy={busy} />}
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </Dialog>
  )
}

function stepOf({ file }: ImportRequest, read: Read | null): Step {
  if (!file) return 'choosing'
  if (!read) return 'reading'
  const { result, request, marks } = read
  if (result.ok) return 'reviewing'
  if (result.choices?.length && !request.options.legend) return 'asking-digit'
  // An answer may have caused the problem, and then its control must stay.
  const isAnswered = Object.values(request.options).some((answer) => answer !== undefined)
  return isAnswered || marks.length > 0 || result.code === 'which-cell-size' ? 'reviewing' : 'choosing'
}

interface ReplaceButtonProps {
  takesFocus: boolean
  sending: boolean
  /** Absent while there is nothing to send. */
  onPress?(): void
}

function ReplaceButton({ takesFocus, sending, onPress }: ReplaceButtonProps): JSX.Element {
  const first = useFirstFocus()
  return (
    <Button ref={takesFocus ? first : undefined} variant="primary" disabled={!onPress || sending} onClick={onPress}>
      {sending ? 'Importing…' : 'Replace the maze'}
    </Button>
  )
}
