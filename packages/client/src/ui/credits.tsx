import type { JSX } from 'preact'
import { licencesUrl } from './faces.ts'

export function Credits(): JSX.Element {
  return (
    <small class="credits">
      Animals and icons: Microsoft's Fluent Emoji (MIT). Lettering: Fredoka and Inter (OFL), and DejaVu.{' '}
      <a href={licencesUrl()} target="_blank" rel="noopener">
        Licences
      </a>
    </small>
  )
}
