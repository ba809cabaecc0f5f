import { Check, Copy } from 'lucide-preact'
import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import './link-field.css'

interface LinkFieldProps {
  label: string
  link: string
  /** Keeps the link itself off the screen, which may be a projector's. */
  covered?: boolean
  /** The button's label. */
  action?: string
}

export function LinkField({ label, link, covered, action = 'Copy link' }: LinkFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null)
  const [copied, setCopied] = useState(false)
  return (
    <div class={classes('link-field', covered && 'covered')}>
      <input
        ref={field}
        class="input"
        tabIndex={covered ? -1 : undefined}
        readOnly
        aria-label={label}
        value={link}
        onClick={(event): void => event.currentTarget.select()}
      />
      <Button
        variant="primary"
        icon={copied ? Check : Copy}
        aria-live="polite"
        onClick={({ currentTarget }): void => {
          // The clipboard API is missing on plain http, but this older command works everywhere.
          field.current?.select()
          setCopied(document.execCommand('copy'))
          currentTarget.focus()
        }}
      >
        {copied ? 'Copied' : action}
      </Button>
    </div>
  )
}
