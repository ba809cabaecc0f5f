import type { Plugin } from 'vite'

function unusable(...names: string[]): string {
  return names.map((name) => `export function ${name}() { throw new Error('trim-pixi left out ${name}.') }`).join('\n')
}

/** Pixi's renderers import these whether or not they are used, and the board draws only sprites. */
const STAND_INS: Record<string, string> = {
  'spritesheet/init': '',
  'filters/mask/MaskFilter': unusable('MaskFilter'),
  'scene/graphics/shared/Graphics': unusable('Graphics'),
  'scene/graphics/shared/buildCommands/buildLine': unusable('buildLine'),
  'scene/graphics/shared/fill/FillGradient': unusable('FillGradient'),
  'scene/graphics/shared/fill/FillPattern': unusable('FillPattern'),
  'scene/graphics/shared/utils/buildContextBatches': unusable('buildContextBatches', 'shapeBuilders'),
  'scene/particle-container/shared/ParticleBuffer': unusable('ParticleBuffer'),
}

/** For Vite: keeps the parts of Pixi that the board never runs out of the first download. */
export function trimPixi(): Plugin {
  return {
    name: 'trim-pixi',
    apply: 'build',
    enforce: 'pre',
    load: (id: string): string | undefined => STAND_INS[/\/pixi\.js\/lib\/(.+)\.mjs$/.exec(id)?.[1] ?? ''],
  }
}
