import type { JSX } from 'preact'
import { classes } from '../../ui/classes.ts'
import { type IconName, iconUrl } from '../../ui/faces.ts'

/** An emoji as large as the text around it. Without a label, screen readers skip it. */
export function Icon({ name, label = '', faded }: { name: IconName; label?: string; faded?: boolean }): JSX.Element {
  return <img class={classes('party-icon', faded && 'faded')} src={iconUrl(name)} alt={label} draggable={false} />
}
