import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { join } from 'node:path'
import { Puzzle } from '../packages/model/src/puzzle.ts'
import { freePort, launch } from '../packages/server/src/cluster/testing/programs.ts'
import { whenStill } from './support/board.ts'
import { test as base, expect } from './support/fixtures.ts'
import { closeDialog, expectPeople, joinAs, linkState, openInvite, rename, whenSaved } from './support/room.ts'

const SHIPPED = readFileSync(new URL('../deploy/nginx.conf', import.meta.url), 'utf8')

const test = base.extend<{ upgrades: boolean; proxyPort: number; publicUrl: string }>({
  upgrades: [true, { option: true }],

  proxyPort: async ({ upgrades: _upgrades }, use) => use(await freePort()),

  serverOptions: ({ proxyPort }, use) =>
    use({ flags: ['--trust-proxy', 'loopback', '--public-url', `http://127.0.0.1:${proxyPort}/maze/`] }),

  publicUrl: async ({ server, proxyPort, upgrades }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'mazemates-nginx-'))
    const location = SHIPPED.replace(':3000', `:${server.port}`)
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`)
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; master_process off; user ${userInfo().username}; pid nginx.pid; events {}
       http { access_log off; ${temporary.join(' ')}
         server { listen 127.0.0.1:${proxyPort}; location / { return 404; }
           ${upgrades ? location : location.replace(/proxy_set_header (Upgrade|Connection) .*/g, '')} } }`,
    )
    const url = `http://127.0.0.1:${proxyPort}/maze/`
    const isReady = async () => (await fetch(`${url}healthz`)).ok
    const nginx = await launch('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], isReady)
    await use(url)
    await nginx.stop()
    rmSync(folder, { recursive: true })
  },
})

for (const upgrades of [true, false]) {
  test.describe(`behind nginx under a path, ${upgrades ? 'with' : 'without'} the WebSocket upgrade`, () => {
    test.use({ upgrades })

    test('people meet, come back after a restart and share the largest maze', async ({
      server,
      publicUrl,
      page,
      openPhone,
    }) => {
      const strays: string[] = []
      let frames = 0
      page.on(
        'request',
        (request) => /^http/.test(request.url()) && !request.url().startsWith(publicUrl) && strays.push(request.url()),
      )
      page.on('websocket', (socket) => socket.on('framereceived', () => frames++))

      await page.goto(publicUrl.slice(0, -1))
      strays.length = 0
      await page.getByRole('button', { name: 'Build' }).click()
      await whenSaved(page)
      const invite = await openInvite(page)
      const link = await invite.getByLabel('Play link', { exact: true }).inputValue()
      expect(link).toContain(`${publicUrl}r/`)
      await closeDialog(invite)
      await rename(page, 'Otto')
      const friend = await openPhone(link)
      await Promise.all([whenStill(page), whenStill(friend)])

      await server.stop()
      await expect(linkState(friend)).not.toHaveText('Saved')
      await server.start()
      await rename(friend, 'Mia')
      await page.reload()
      await whenStill(page)
      await expectPeople(page, ['Otto: Host', 'Mia: Player'])

      // The largest message there is, in both directions.
      const program = await joinAs(link, 'Program')
      const watcher = await joinAs(link, 'Watcher')
      expect(await program.import(new Puzzle(2048, 2048))).toEqual({ ok: true })
      await watcher.until(() => watcher.puzzle.getWidth() === 2048)
      program.close()
      watcher.close()

      expect(strays).toEqual([])
      expect(frames > 0).toBe(upgrades)
    })
  })
}
