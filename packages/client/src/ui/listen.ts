/** Joins several clean-up functions into one, for an effect to return. */
export function stopAll(...stops: (() => void)[]): () => void {
  return (): void => {
    for (const stop of stops) stop()
  }
}

/** Listens to the window. Like `room.on`, it returns a function that stops listening. */
export function onWindow<Type extends keyof WindowEventMap>(
  type: Type,
  handle: (event: WindowEventMap[Type]) => void,
  options?: AddEventListenerOptions,
): () => void {
  addEventListener(type, handle, options)
  return (): void => removeEventListener(type, handle, options)
}
