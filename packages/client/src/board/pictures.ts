import type { Pen } from './surface.ts'

const pictures = new Map<string, HTMLImageElement>()

/** Fires `load` whenever a picture has arrived, so that boards can draw their stamps again. */
export const pictureEvents = new EventTarget()

/** Draws a square picture about a point. One that has not arrived yet is fetched, and left out for now. */
export function drawPicture(pen: Pen, url: string, side: number, x = 0, y = 0): void {
  const picture = pictures.get(url) ?? fetchPicture(url)
  if (picture.complete && picture.naturalWidth > 0) pen.drawImage(picture, x - side / 2, y - side / 2, side, side)
}

function fetchPicture(url: string): HTMLImageElement {
  const picture = new Image()
  picture.onload = (): void => void pictureEvents.dispatchEvent(new Event('load'))
  // The next stamp that needs it tries again.
  picture.onerror = (): void => void pictures.delete(url)
  picture.src = url
  pictures.set(url, picture)
  return picture
}
