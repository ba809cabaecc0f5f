import type { ZZFX } from 'zzfx'
import { onWindow, stopAll } from './listen.ts'
import { remembered } from './storage.ts'

const WAVES = ['sine', 'triangle', 'saw'] as const

interface Sound {
  /** In hertz. They start one after another, `gap` seconds apart. */
  readonly notes: readonly number[]
  readonly gap?: number
  /** The seconds that each note takes to die away. */
  readonly release: number
  readonly volume: number
  readonly wave?: (typeof WAVES)[number]
  /** Bends each note up, or down if negative, by 500 hertz a second for each unit. */
  readonly slide?: number
  readonly noise?: number
}

const SOUNDS = {
  tick: { notes: [440], release: 0.16, volume: 1.6 },
  go: { notes: [880, 1319], release: 0.5, volume: 1.1 },
  bump: { notes: [170], release: 0.08, volume: 2, slide: -2 },
  mud: { notes: [140, 110], gap: 0.09, release: 0.1, volume: 1.6, wave: 'sine', slide: 4, noise: 3 },
  place: { notes: [330, 190], gap: 0.04, release: 0.07, volume: 1.8, slide: -3, noise: 0.6 },
  gem: { notes: [1175, 1760], gap: 0.05, release: 0.14, volume: 1, wave: 'sine' },
  'big-gem': { notes: [880, 1175, 1480, 1760, 2349], gap: 0.045, release: 0.22, volume: 1, wave: 'sine' },
  flag: { notes: [659, 988], gap: 0.08, release: 0.22, volume: 1.4 },
  star: { notes: [784, 988, 1175, 1568], gap: 0.06, release: 0.35, volume: 1.1, wave: 'sine' },
  catch: { notes: [220, 330, 440], gap: 0.05, release: 0.12, volume: 0.8, wave: 'saw', slide: 1 },
  caught: { notes: [392, 311, 233], gap: 0.14, release: 0.26, volume: 0.8, wave: 'saw', slide: -0.3 },
  flash: { notes: [300], release: 0.35, volume: 0.9, wave: 'sine', slide: 8, noise: 0.8 },
  rival: { notes: [587, 494], gap: 0.09, release: 0.2, volume: 1 },
  finish: { notes: [523, 659, 784, 1047], gap: 0.08, release: 0.25, volume: 1.4 },
  fanfare: { notes: [392, 523, 659, 784, 659, 784, 1047], gap: 0.12, release: 0.34, volume: 1.3 },
} satisfies Record<string, Sound>

export const muted = remembered('muted', false)
let synth: typeof ZZFX | null = null
const recordings = new Map<Sound, Float32Array>()

/** Browsers let a page make sound only once it has been touched or typed in, so call this on such events. */
export function wakeSounds(): void {
  if (muted.peek()) return
  if (synth) {
    if (synth.audioContext.state !== 'running') void synth.audioContext.resume()
    return
  }
  // The package makes an AudioContext as it loads, so it is not loaded any sooner. Without it the game is silent.
  import('zzfx').then(
    ({ ZZFX }) => {
      synth = ZZFX
    },
    () => {},
  )
}

/** Wakes the sounds as soon as the browser allows. Returns a function that stops trying. */
export function keepSoundsAwake(): () => void {
  // newer-browsers: elsewhere the next press wakes the sounds.
  if (navigator.userActivation?.hasBeenActive) wakeSounds()
  return stopAll(onWindow('pointerup', wakeSounds), onWindow('keydown', wakeSounds))
}

export function play(name: keyof typeof SOUNDS): void {
  if (muted.peek() || synth?.audioContext.state !== 'running') return
  const sound = SOUNDS[name]
  const samples = recordings.get(sound) ?? record(synth, sound)
  recordings.set(sound, samples)
  synth.playSamples([samples])
}

/** Mixes a sound's notes into one recording. */
function record(zzfx: typeof ZZFX, sound: Sound): Float32Array {
  const { notes, gap = 0, release, volume, wave = 'triangle', slide = 0, noise = 0 } = sound
  const shape = WAVES.indexOf(wave)
  const tones = notes.map((hertz) =>
    zzfx.buildSamples(volume, 0, hertz, 0.006, 0.01, release, shape, 1, slide, 0, 0, 0, 0, noise),
  )
  const stride = Math.round(gap * zzfx.sampleRate)
  const mix = new Float32Array(stride * (notes.length - 1) + tones[0].length)
  for (const [place, tone] of tones.entries()) {
    for (const [at, sample] of tone.entries()) mix[place * stride + at] += sample
  }
  return mix
}
