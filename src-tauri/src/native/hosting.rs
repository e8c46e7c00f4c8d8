//! Host for friends: the room server, inside the app, on the local network.

use std::io;
use std::net::{SocketAddr, TcpListener};

use server::Limits;
use tokio::sync::oneshot;

use super::adapters;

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
                let ip = adapters::home_address()?;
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
