import type { Piece, Trapping } from '@mazemates/model/rounds/trap/pieces'
import type { JSX } from 'preact'
import { TRAPS_LOOK } from '../../trap/trap-look.ts'
import type { RoundLook } from '../look.ts'
import { Hero, Picture, Prop, placedAt, Rival, Sprite } from '../picture.tsx'

function TrapPicture(): JSX.Element {
  return (
    <Picture world="garden" walls="M1 1V3 M5 1H7V3H5Z M3 -1V1" still={0.3}>
      <Sprite beats={[[0, 4, 2]]}>
        <Prop icon="star" />
      </Sprite>
      <Sprite beats={placedAt(0.12, 6, 0)}>
        <Prop icon="brick" size={1.5} />
      </Sprite>
      <Sprite beats={placedAt(0.24, 8, 2.4)}>
        <ellipse rx={0.7} ry={0.6} fill="#a5743f" />
      </Sprite>
      {/* biome-ignore format: one path */}
      <Sprite beats={[[0.32, 8, 0], [0.37, 7.3, 0], [0.42, 8, 0], [0.5, 8, 1.6], [0.85, 8, 2.8], [0.95, 8, 4]]}>
        <Rival />
      </Sprite>
      {/* biome-ignore format: one path */}
      <Sprite beats={[[0.32, 0, 0], [0.4, 2, 0], [0.48, 2, 2], [0.62, 4, 2], [0.74, 2, 2], [0.82, 2, 0], [0.9, 0, 0]]}>
        <Hero />
      </Sprite>
    </Picture>
  )
}

export const trapLook: RoundLook<Trapping, Piece> = { ...TRAPS_LOOK, world: 'garden', Picture: TrapPicture }
