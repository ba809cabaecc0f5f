import type { AddressChoice, Sharing } from '../packages/protocol/src/http.ts'
import { expect, test } from './support/fixtures.ts'
import { closeDialog, expectAccessible, openInvite } from './support/room.ts'

function choice(adapter: string, host: string, kind: AddressChoice['kind'] = 'real'): AddressChoice {
  return { adapter, base: `http://${host}:3000/`, reach: 'network', kind }
}

const WSL = choice('vEthernet (WSL)', '172.24.16.1', 'virtual')

test("a laptop's host picks the address for every link, and it follows a change of network", async ({
  server,
  page,
  context,
}) => {
  // A test cannot plug adapters into its machine, so this stands in for the server's list of them.
  let choices = [choice('Wi-Fi', '192.168.1.23'), choice('Ethernet', '10.0.0.8'), WSL]
  await context.route('**/api/sharing', (route) =>
    route.fulfill({ json: { base: choices[0].base, reach: 'network', choices } satisfies Sharing }),
  )
  const { links } = await server.createRoom()
  const screen = await context.newPage()
  await screen.goto(links.host.replace('#', '?tab=race#'))
  await screen.getByRole('button', { name: 'TV view', exact: true }).click()
  const card = screen.getByRole('region', { name: 'Join this room' })
  await expect(card).toContainText('192.168.1.23:3000')

  await page.goto(links.host)
  const invite = await openInvite(page)
  const [link, picker] = [invite.getByLabel('Play link', { exact: true }), invite.getByLabel('try another address')]
  await expect(link).toHaveValue(/^http:\/\/192\.168\.1\.23:3000\/r\//)
  await picker.selectOption({ label: '172.24.16.1 (vEthernet (WSL), virtual)' })
  await expect(invite).toContainText('Phones probably cannot reach this address')
  await expectAccessible(page)
  await picker.selectOption({ label: '10.0.0.8 (Ethernet)' })
  await expect(link).toHaveValue(/^http:\/\/10\.0\.0\.8:3000\/r\//)
  await expect(card).toContainText('10.0.0.8:3000')
  await closeDialog(invite)

  choices = [choices[0], choice('Ethernet', '10.0.0.9'), WSL]
  await expect(card).toContainText('10.0.0.9:3000')
  await page.reload()
  await openInvite(page)
  await expect(link).toHaveValue(/^http:\/\/10\.0\.0\.9:3000\/r\//)

  choices = [choice('Wi-Fi', '192.168.7.7')]
  await expect(link).toHaveValue(/^http:\/\/192\.168\.7\.7:3000\/r\//)
  await expect(picker).toBeHidden()
})
