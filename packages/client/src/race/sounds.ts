import { remembered } from '../ui/storage.ts'

/** Each sound's notes in hertz, played one after another, `gap` seconds apart. */
const SOUNDS = {
  tick: { notes: [440], gap: 0.1, volume: 0.16 },
  go: { notes: [880], gap: 0.25, volume: 0.18 },
  bump: { notes: [130], gap: 0.04, volume: 0.16 },
  rival: { notes: [587, 494], gap: 0.09, volume: 0.1 },
  finish: { notes: [523, 659, 784, 1047], gap: 0.08, volume: 0.16 },
  podium: { notes: [392, 523, 659, 523, 784], gap: 0.12, volume: 0.14 },
}

export const muted = remembered('muted', false)
let audio: AudioContext | null = null

/** Browsers let a page make sound only once it has been touched or typed in, so call this on such events. */
export function wakeSounds(): void {
  if (muted.peek()) return
  audio ??= new AudioContext()
  if (audio.state !== 'running') void audio.resume()
}

export function play(sound: keyof typeof SOUNDS): void {
  if (muted.peek() || audio?.state !== 'running') return
  const { notes, gap, volume } = SOUNDS[sound]
  for (const [place, frequency] of notes.entries()) {
    const start = audio.currentTime + place * gap
    const end = start + gap * 2.5
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency })
    const fade = new GainNode(audio, { gain: 0 })
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008)
    fade.gain.exponentialRampToValueAtTime(0.001, end)
    tone.connect(fade).connect(audio.destination)
    tone.start(start)
    tone.stop(end)
  }
}
