import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os'
import type { AdapterKind } from '@mazemates/protocol/http'

/** One IPv4 address of this machine. */
export interface Adapter {
  readonly name: string
  readonly address: string
  readonly kind: AdapterKind
}

/** What Linux and macOS call the adapters of containers, virtual machines and tunnels. */
const VIRTUAL_PREFIX =
  /^(docker|br-|veth|virbr|lx[cd]br|incusbr|podman|cni|flannel|vmnet|vmenet|vnic|vbox|bridge\d|feth|u?tun|tap|ppp|ipsec|wg|zt|ham\d|cscotun|gpd)/
/** Windows uses the product's name. Hyper-V's "vEthernet (…)" is judged by the switch, since an external one is the real network. */
const VIRTUAL_PRODUCT =
  /virtual|vmware|wsl|default switch|docker|\(nat\)|loopback|bluetooth|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|warp/i
/**
 * Windows calls many of them just "Ethernet 2", but their hardware addresses give them away: a tunnel has none, and then
 * come VirtualBox, VMware, Hyper-V, Parallels, Docker, OpenVPN, Cisco, Fortinet and GlobalProtect.
 */
const VIRTUAL_MAC = /^(00:00:00|0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42|00:ff|00:05:9a|00:09:0f|02:50:41)/
/** A Mac laptop's Wi-Fi is en0. */
const WIRELESS = /^(wl|wi-?fi|wireless|en0$)/i

function kindOf(name: string, { address, mac }: NetworkInterfaceInfo): AdapterKind {
  if (address.startsWith('169.254.')) return 'link-local'
  return VIRTUAL_PREFIX.test(name) || VIRTUAL_PRODUCT.test(name) || VIRTUAL_MAC.test(mac) ? 'virtual' : 'real'
}

const KIND_PENALTIES: Record<AdapterKind, number> = { real: 0, virtual: 4, 'link-local': 8 }

/** An address that ends in .1 is a router's, so this machine made that network itself. Phones are on the Wi-Fi. */
function penaltyOf({ name, address, kind }: Adapter): number {
  return KIND_PENALTIES[kind] + (address.endsWith('.1') ? 2 : 0) + (WIRELESS.test(name) ? 0 : 1)
}

/** The one that a phone most likely reaches comes first. Nothing is sent to find that out. */
export function listAdapters(interfaces = networkInterfaces()): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((info) => ({ name, address: info.address, kind: kindOf(name, info) })),
    )
    .sort((a, b) => penaltyOf(a) - penaltyOf(b))
}
