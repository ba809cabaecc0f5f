import type { Screen } from '../screen.ts'
import { LobbyCard } from './lobby-card.tsx'
import { LobbyPanel, PANEL_TITLE } from './lobby-panel.tsx'
import { StartButtons } from './start-buttons.tsx'
import './lobby.css'

export function lobbyScreen(): Screen {
  return {
    scene: { label: 'The maze from Build', explorers: [], input: { mode: 'none' } },
    overlay: <LobbyCard />,
    toolbar: <StartButtons />,
    panel: <LobbyPanel />,
    panelTitle: PANEL_TITLE,
    keepToolbar: true,
  }
}
