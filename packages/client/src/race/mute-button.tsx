import { Volume2, VolumeX } from 'lucide-preact'
import type { JSX } from 'preact'
import { IconButton } from '../ui/button.tsx'
import { muted, wakeSounds } from '../ui/sounds.ts'

export function MuteButton(): JSX.Element {
  return (
    <IconButton
      variant="ghost"
      icon={muted.value ? VolumeX : Volume2}
      label={muted.value ? 'Unmute' : 'Mute'}
      onClick={(): void => {
        muted.value = !muted.value
        wakeSounds()
      }}
    />
  )
}
