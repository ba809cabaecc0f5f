import { escapeMarkup } from '@mazemates/model/formats/export/svg-parts'

/** The frame is never as high as the screen, so a finger always has some of the page around it to scroll by. */
const STYLE = 'width:100%;height:620px;max-height:85vh;border:0;border-radius:12px'

/** HTML that shows a maze link in another site's page. */
export function embedCode(link: string, title: string = ''): string {
  const name = title ? `Maze: ${title}` : 'Maze'
  return `<iframe src="${escapeMarkup(link)}" title="${escapeMarkup(name)}" style="${STYLE}" loading="lazy" allowfullscreen></iframe>`
}
