import { Encoder } from '@msgpack/msgpack'

// A new encoder leaves twice a maze's size as garbage, and collecting that stalls every room.
const encoder = new Encoder({ ignoreUndefined: true })

/** As MessagePack, which is how the store holds everything but plain columns. */
export function encode(value: unknown): Uint8Array {
  return encoder.encode(value)
}
