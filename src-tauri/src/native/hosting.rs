//! Host for friends: the room server, inside the app, on the local network.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use server::Limits;
use tokio::sync::oneshot;

/// Tried first, so that a firewall needs only one rule.
const PORT: u16 = 7878;
/// Names the address to listen on, for a machine with several networks.
const OVERRIDE: &str = "EMOJI_ARCADE_HOST";

/// The server runs until this is dropped.
pub struct Hosting {
    pub address: SocketAddr,
    _stop: oneshot::Sender<()>,
}

impl Hosting {
    pub fn start() -> io::Result<Self> {
        let listener = match std::env::var(OVERRIDE) {
            Ok(address) => TcpListener::bind(address)?,
            Err(_) => {
                let interfaces = if_addrs::get_if_addrs()?.into_iter().filter(if_addrs::Interface::is_oper_up);
                let ip = home_network(interfaces.map(|one| (one.ip(), one.name)));
                let ip = ip.ok_or_else(|| io::Error::other("this machine is on no private network"))?;
                TcpListener::bind((ip, PORT)).or_else(|_| TcpListener::bind((ip, 0)))?
            }
        };
        listener.set_nonblocking(true)?;
        let (address, (stop, stopped)) = (listener.local_addr()?, oneshot::channel());
        let mut limits = Limits::default();
        (limits.max_connections, limits.max_rooms) = (64, 16);
        tauri::async_runtime::spawn(async move {
            if let Ok(listener) = tokio::net::TcpListener::from_std(listener) {
                server::serve(listener, limits, async { stopped.await.unwrap_or_default() }).await;
            }
        });
        Ok(Self { address, _stop: stop })
    }
}

/// The private address that a phone in the same room is likeliest to reach. Never a public one.
fn home_network(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Option<Ipv4Addr> {
    const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];
    let private = interfaces.filter_map(|(ip, name)| match ip {
        IpAddr::V4(ip) if ip.is_private() => Some((ip, name.to_lowercase())),
        _ => None,
    });
    let unlikeliness = |(ip, name): &(Ipv4Addr, String)| {
        (
            VIRTUAL.iter().any(|prefix| name.starts_with(prefix)),
            [192, 10, 172].iter().position(|&first| first == ip.octets()[0]),
        )
    };
    private.min_by_key(unlikeliness).map(|(ip, _)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(interfaces: &[(&str, &str)]) -> Option<String> {
        home_network(interfaces.iter().map(|(ip, name)| (ip.parse().unwrap(), (*name).into()))).map(|ip| ip.to_string())
    }

    #[test]
    fn the_home_network_is_preferred_to_virtual_ones_and_a_public_one_is_never_used() {
        let machine =
            [("127.0.0.1", "lo"), ("203.0.113.5", "eth0"), ("192.168.122.1", "virbr0"), ("10.0.0.7", "wlan0")];
        assert_eq!(choose(&machine).as_deref(), Some("10.0.0.7"));
        assert_eq!(choose(&machine[..2]), None);
    }
}
