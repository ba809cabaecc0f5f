// The page's peer: what Pixi's own guide starts with, and one key that moves the sprite.

import { Application, Assets, Sprite } from 'pixi.js'

async function start(): Promise<void> {
  const app = new Application()
  const preference = localStorage.getItem('mazemates.renderer') === 'canvas' ? 'canvas' : 'webgl'
  await app.init({ background: '#f6f3ea', resizeTo: window, preference })
  document.body.append(app.canvas)

  const sprite = new Sprite(await Assets.load(new URL('./sprite.svg', import.meta.url).href))
  sprite.anchor.set(0.5)
  sprite.position.set(app.screen.width / 2, app.screen.height / 2)
  app.stage.addChild(sprite)
  addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowDown') sprite.y += sprite.height
  })

  let frames = 0
  app.ticker.add(({ deltaTime }) => {
    sprite.rotation += 0.05 * deltaTime
    // The benchmark reads these, as it does from our board.
    Object.assign(app.canvas.dataset, { renderer: app.renderer.name, frames: ++frames })
  })
}

void start()
