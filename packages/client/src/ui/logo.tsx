import type { JSX } from 'preact'
import logo from './logo.svg'

export function Logo(): JSX.Element {
  return (
    <a class="logo" href="./">
      <img src={logo} alt="" width={28} height={28} />
      Mazemates
    </a>
  )
}
