import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { Scroller } from '../ui/blocks.tsx'
import { pictureAsRead } from './decode-file.ts'
import { type Excerpt, excerptOf } from './excerpt.ts'

interface FileViewProps {
  file: File
  isPicture: boolean
  /** The line that was refused. */
  line?: number
}

/** The user's own file, to compare with how it was read. */
export function FileView({ file, isPicture, line }: FileViewProps): JSX.Element {
  return isPicture ? <Picture file={file} /> : <Text file={file} line={line} />
}

function Picture({ file }: { file: File }): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(pictureAsRead(file)), [file])
  useEffect(() => () => URL.revokeObjectURL(url), [url])
  return <img class="files-picture" src={url} alt="Your file" />
}

function Text({ file, line }: { file: File; line?: number }): JSX.Element {
  const [excerpt, setExcerpt] = useState<Excerpt | null>(null)
  useEffect(() => {
    let isWanted = true
    file.text().then(
      (text) => isWanted && setExcerpt(excerptOf(text, line)),
      // The file has been moved since it was read, which the next reading will say.
      () => setExcerpt(null),
    )
    return (): void => {
      isWanted = false
    }
  }, [file, line])
  return (
    <Scroller class="files-lines" aria-label="Your file">
      {excerpt?.lines.map(({ number, text }) => (
        <div key={number}>
          <span class="files-line-number">{number}</span>
          {number === line ? <mark>{text}</mark> : text}
        </div>
      ))}
      {excerpt?.isCut && <p class="muted">Only a part of the file is shown.</p>}
    </Scroller>
  )
}
