import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-preact'
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact'
import logo from './logo.svg'

interface Parent {
  children: ComponentChildren
}

type SectionProps = Parent & { title: string; aside?: ComponentChildren }

export function Section({ title, aside, children }: SectionProps): JSX.Element {
  return (
    <section class="section">
      <div class="section-head">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  )
}

interface ScrollerProps extends HTMLAttributes<HTMLElement> {
  'aria-label': string
  onBox?(box: HTMLElement | null): void
}

/** A box that may scroll, and so can be reached by keyboard though it holds no control. */
export function Scroller({ onBox, ...props }: ScrollerProps): JSX.Element {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
  return <section ref={onBox} tabIndex={0} {...props} />
}

/** Controls side by side, in equal shares. */
export function Row({ children }: Parent): JSX.Element {
  return <div class="row">{children}</div>
}

export function Stats({ children }: Parent): JSX.Element {
  return <dl class="stats">{children}</dl>
}

export function Stat({ label, value }: { label: string; value: number | string }): JSX.Element {
  const text = value.toLocaleString('en')
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd style={{ '--characters': text.length }} data-stat={label}>
        {text}
      </dd>
    </div>
  )
}

export type Tone = 'info' | 'success' | 'warning' | 'error'

export const TONE_ICONS: Record<Tone, LucideIcon> = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
}

export function Notice({ tone = 'info', icon, children }: Parent & { tone?: Tone; icon?: LucideIcon }): JSX.Element {
  const Icon = icon ?? TONE_ICONS[tone]
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  )
}

export function Logo(): JSX.Element {
  return (
    <a class="logo" href="./">
      <img src={logo} alt="" width={28} height={28} />
      Mazemates
    </a>
  )
}
