/** Fires `load` whenever one of our fonts has arrived, so that boards can draw their text again. */
export const fontEvents = new EventTarget()

/** For the key of a cached drawing that has text in it. */
export let fontsLoaded = 0

function noteArrival(): void {
  fontsLoaded++
  fontEvents.dispatchEvent(new Event('load'))
}

// Each font is watched by itself, because WebKit does not always fire `loadingdone`. One that fails leaves its stand-in.
for (const font of document.fonts) font.loaded.then(noteArrival, () => {})
