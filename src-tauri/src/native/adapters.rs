//! Which of the machine's network adapters a phone in the same room can reach.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

/// How Linux and macOS begin the names of the adapters of VPNs, containers and virtual machines.
const VIRTUAL_PREFIXES: [&str; 16] = [
    "br-", "bridge", "cni", "docker", "feth", "flannel", "lxc", "lxd", "podman", "tap", "vbox", "veth", "virbr",
    "vmnet", "vnic", "zt",
];
/// Windows' names are free text.
const VIRTUAL_WORDS: [&str; 6] = ["tap-", "virtualbox", "vmware", "vpn", "wsl", "zerotier"];
/// How the hardware addresses of Windows' TAP driver, Cisco's and Fortinet's VPNs and VirtualBox's host side begin.
/// Windows may call any of them "Ethernet 2".
const VIRTUAL_MAKERS: [&[u8]; 4] = [&[0x00, 0xff], &[0x00, 0x05, 0x9a], &[0x00, 0x09, 0x0f], &[0x0a, 0x00, 0x27]];

struct Adapter {
    name: String,
    ip: Ipv4Addr,
    /// A tunnel has none.
    mac: Option<[u8; 6]>,
}

/// The private address that is likeliest to be on the room's network. Never a public one.
pub fn home_address() -> io::Result<Option<Ipv4Addr>> {
    let working = if_addrs::get_if_addrs()?.into_iter().filter(if_addrs::Interface::is_oper_up);
    Ok(likeliest(working.filter_map(|interface| {
        let IpAddr::V4(ip) = interface.ip() else { return None };
        let mac = interface.mac_addr().filter(|mac| !mac.is_zero() && !interface.is_p2p()).map(|mac| mac.octets());
        Some(Adapter { name: interface.name, ip, mac })
    })))
}

fn likeliest(adapters: impl Iterator<Item = Adapter>) -> Option<Ipv4Addr> {
    adapters.filter(|adapter| adapter.ip.is_private()).min_by_key(Adapter::doubts).map(|adapter| adapter.ip)
}

impl Adapter {
    /// The weightiest first. They only rank, because a hotspot or a bridged card may be all that there is.
    fn doubts(&self) -> impl Ord + use<> {
        let [first, .., last] = self.ip.octets();
        let is_tunnel = self.mac.is_none_or(|mac| VIRTUAL_MAKERS.iter().any(|maker| mac.starts_with(maker)));
        // A machine takes the first address of a network that it has made up. At home, the router has that.
        let is_own_network = last == 1;
        let name = self.name.to_lowercase();
        let has_virtual_name = VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word));
        let range = [192, 10, 172].iter().position(|&usual| usual == first);
        (is_tunnel, has_virtual_name, is_own_network, range)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Row = (&'static str, &'static str, Option<[u8; 6]>);
    const CARD: Option<[u8; 6]> = Some([0x3c, 0x22, 0xfb, 1, 2, 3]);

    fn choose(rows: &[Row]) -> Option<String> {
        let adapters = rows.iter().map(|&(name, ip, mac)| Adapter { name: name.into(), ip: ip.parse().unwrap(), mac });
        likeliest(adapters).map(|ip| ip.to_string())
    }

    #[test]
    fn the_rooms_network_beats_a_vpns_or_a_containers_even_in_a_less_usual_range() {
        for rival in [
            ("virbr0", "192.168.122.1", CARD),
            ("ztabcdef", "192.168.191.20", CARD),
            ("office", "10.8.0.6", None),
            ("utun4", "192.168.200.6", None),
            ("bridge100", "192.168.64.1", CARD),
            ("vEthernet (WSL)", "192.168.80.1", CARD),
            ("OpenVPN Data Channel Offload", "10.8.0.6", CARD),
            ("Ethernet 2", "10.20.0.9", Some([0x00, 0x05, 0x9a, 0x3c, 0x7a, 0x00])),
            ("Ethernet 3", "192.168.56.1", CARD),
        ] {
            for name in ["wlp2s0", "en0", "Wi-Fi"] {
                assert_eq!(choose(&[rival, (name, "172.20.10.2", CARD)]).as_deref(), Some("172.20.10.2"), "{rival:?}");
            }
        }
    }

    #[test]
    fn a_card_that_hyper_v_has_taken_over_beats_its_own_switch_and_a_vpn() {
        let machine = [
            ("office", "192.168.9.2", None),
            ("vEthernet (Default Switch)", "192.168.80.1", CARD),
            ("vEthernet (External)", "10.0.0.7", CARD),
        ];
        assert_eq!(choose(&machine).as_deref(), Some("10.0.0.7"));
    }

    #[test]
    fn a_public_address_is_never_used() {
        assert_eq!(choose(&[("lo", "127.0.0.1", None), ("eth0", "203.0.113.5", CARD)]), None);
    }
}
