import type { Plugin } from 'vite'

function unusable(...names: string[]): string {
  return names.map((name) => `export function ${name}() { throw new Error('trim-pixi left out ${name}.') }`).join('\n')
}

/** Modules that each export one extension under their own name. Pixi never sets up one of a type that it doesn't know. */
const UNUSED_EXTENSIONS = [
  'rendering/mask/alpha/AlphaMaskPipe',
  'rendering/renderers/shared/extract/ExtractSystem',
  'rendering/renderers/shared/extract/GenerateTextureSystem',
  'rendering/renderers/shared/texture/sources/VideoSource',
  'scene/graphics/canvas/CanvasGraphicsAdaptor',
  'scene/graphics/gl/GlGraphicsAdaptor',
  'scene/mesh/gl/GlMeshAdaptor',
].map((path) => [path, `export class ${path.split('/').at(-1)} { static extension = { type: 'left-out' } }`])

/** Pixi's renderers import these whether or not they are used, and the board draws only sprites. */
const STAND_INS: Record<string, string> = {
  ...Object.fromEntries(UNUSED_EXTENSIONS),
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
