import { type BookletOrder, titleOf, USUAL_ORDER, whyNotOrder } from '@mazemates/model/booklet/order'
import { nameCharacters } from '@mazemates/model/lettering/name-characters'
import { MAX_SEED } from '@mazemates/model/random'
import type { Reach } from '@mazemates/protocol/http'
import { BookOpen, Download } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { useSharing } from '../room/sharing.ts'
import { Notice } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { Switch } from '../ui/choices.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { download, fileNameFor } from '../ui/download.ts'
import { makeBooklet } from './make-booklet.ts'
import { type Draft, OrderFields } from './order-fields.tsx'
import '../room/transfer-bar.css'
import './booklet-dialog.css'

type Step =
  | { readonly name: 'choosing'; readonly problem?: string }
  | { readonly name: 'making'; readonly order: BookletOrder }
  | { readonly name: 'made'; readonly order: BookletOrder; readonly pdf: Uint8Array; readonly pages: number }

/** The countries that print on Letter. */
const LETTER_LANGUAGES = /-(US|CA|MX|CL|CO|VE|PH|PR|CR|GT)\b/i
const FAILED = 'The booklet could not be made. Check your connection, then try again.'

function fileNameOf(order: BookletOrder): string {
  return `${fileNameFor(titleOf(order).slice(0, 60))}.pdf`
}

function save({ order, pdf }: Step & { name: 'made' }): void {
  download(fileNameOf(order), pdf as Uint8Array<ArrayBuffer>, 'application/pdf')
}

export function BookletDialog({ onClose }: { onClose(): void }): JSX.Element | null {
  const paper = LETTER_LANGUAGES.test(navigator.language) ? 'letter' : 'a4'
  const [draft, setDraft] = useState<Draft>({ ...USUAL_ORDER, title: '', paper, seed: null })
  const [step, setStep] = useState<Step>({ name: 'choosing' })
  const [share, setShare] = useState(0)
  const [wantsCodes, setWantsCodes] = useState(true)
  const sharing = useSharing()
  const base = sharing?.reach && sharing.reach !== 'machine' ? sharing.base : null

  // Leaving this step, or the dialog, stops the work.
  useEffect(() => {
    if (step.name !== 'making') return undefined
    const work = new AbortController()
    const { order } = step
    setShare(0)
    makeBooklet(order, { base: wantsCodes ? base : null, stop: work.signal, onProgress: setShare }).then(
      (booklet) => {
        if (!booklet.ok) {
          const problem = `This device has no font for ${nameCharacters(booklet.missing)}. Change the title.`
          return setStep({ name: 'choosing', problem })
        }
        const made = { name: 'made', order, ...booklet } as const
        save(made)
        setStep(made)
      },
      () => setStep({ name: 'choosing', problem: FAILED }),
    )
    return () => work.abort()
  }, [step])

  if (!sharing) return null
  const choose = (): void => setStep({ name: 'choosing' })
  function make(): void {
    const order = { ...draft, seed: draft.seed ?? Math.floor(Math.random() * MAX_SEED) }
    const problem = whyNotOrder(order)
    setStep(problem ? { name: 'choosing', problem } : { name: 'making', order })
  }

  const actions = (
    <>
      <div class="booklet-status" role="status">
        {step.name === 'making' && <progress class="transfer-bar" aria-label="Making the booklet" value={share} />}
        {step.name === 'choosing' && step.problem && <Notice tone="error">{step.problem}</Notice>}
        {step.name === 'made' && (
          <Notice tone="success">
            Saved <bdi>{fileNameOf(step.order)}</bdi>, of {step.pages} pages. Its seed is {step.order.seed}.
          </Notice>
        )}
      </div>
      {step.name === 'made' && (
        <Button icon={Download} onClick={(): void => save(step)}>
          Save again
        </Button>
      )}
      {step.name === 'making' ? (
        <Button onClick={choose}>Cancel</Button>
      ) : (
        <Button variant="primary" icon={BookOpen} onClick={make}>
          {step.name === 'made' ? 'Make another' : 'Make PDF'}
        </Button>
      )}
    </>
  )
  return (
    <Dialog title="Print a booklet" actions={actions} onClose={onClose}>
      <p class="muted">Fresh mazes that get harder as you go, with a title page and the answers at the back.</p>
      <fieldset class="booklet-fields" disabled={step.name === 'making'}>
        <OrderFields
          draft={draft}
          onChange={(changes): void => {
            setDraft({ ...draft, ...changes })
            choose()
          }}
        />
        {base ? (
          <Switch label="QR codes" hint={hintFor(base, sharing.reach)} checked={wantsCodes} onChange={setWantsCodes} />
        ) : (
          <Notice>
            There will be no QR codes, since{' '}
            {sharing.reach
              ? 'a phone cannot reach this server: it is not open to the network.'
              : 'the server is not answering.'}
          </Notice>
        )}
      </fieldset>
    </Dialog>
  )
}

function hintFor(base: string, reach: Reach | null): string {
  const when = reach === 'network' ? ' That works only on this Wi-Fi, while the server runs.' : ''
  return `Each opens its maze on a phone, at ${new URL(base).host}.${when}`
}
