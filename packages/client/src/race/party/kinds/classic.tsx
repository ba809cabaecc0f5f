import type { JSX } from 'preact'
import type { RoundLook } from '../look.ts'
import { Hero, Picture, Prop, Rival, Sprite, takenAt } from '../picture.tsx'

function ClassicPicture(): JSX.Element {
  return (
    <Picture world="garden" walls="M1 1H3V5 M5 -1V3 M7 1V5 M1 3V5" still={0.55}>
      <Sprite beats={takenAt(0.82, 8, 4)}>
        <Prop icon="star" />
      </Sprite>
      {/* biome-ignore format: one path */}
      <Sprite beats={[[0.08, 0, 0], [0.22, 0, 2], [0.36, 2, 2], [0.5, 2, 4], [0.66, 2, 4], [0.8, 2, 2]]}>
        <Rival />
      </Sprite>
      {/* biome-ignore format: one path */}
      <Sprite beats={[[0.08, 0, 0], [0.23, 4, 0], [0.38, 4, 4], [0.45, 6, 4], [0.6, 6, 0], [0.67, 8, 0], [0.82, 8, 4]]}>
        <Hero />
      </Sprite>
    </Picture>
  )
}

export const classicLook: RoundLook<never, never> = { world: 'garden', Picture: ClassicPicture }
