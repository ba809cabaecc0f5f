/** In cells. */
export const TORCH_REACH = 3
const FLASH_EVERY_MS = 15_000
const FLASH_MS = 1200

/** Whether the lights are on: during the countdown, and in each flash. */
export function isLit(time: number): boolean {
  return time < 0 || (time >= FLASH_EVERY_MS && time % FLASH_EVERY_MS < FLASH_MS)
}

export function msToNextFlash(time: number): number {
  return FLASH_EVERY_MS - (Math.max(0, time) % FLASH_EVERY_MS)
}
