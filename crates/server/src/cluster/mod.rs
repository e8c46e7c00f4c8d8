//! Several servers as one. Valkey knows which has each room, and the server that a player reaches relays to that one.
//! docs/cluster.md is the manual.

mod assets;
mod registry;
mod relay;
mod routing;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::http::uri::Authority;
use axum::routing::MethodRouter;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{Mutex, Notify};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use self::assets::Assets;
use self::registry::{Registry, Server};
use crate::limits::Seconds;
use crate::metrics::Metrics;
use crate::shared::Shared;
use crate::site::Site;
use crate::valkey::ValkeyLink;

const BEAT: Duration = Duration::from_secs(2);
/// After a beat that failed, or left something unsaid.
const QUICK_BEAT: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
#[group(id = "cluster-options")]
pub struct Options {
    /// Join the other servers that use this Valkey or Redis: redis://HOST:PORT, or rediss:// for TLS. Put its password
    /// in EMOJI_ARCADE_CLUSTER_PASSWORD.
    #[arg(long, global = true, value_name = "URL")]
    cluster: Option<String>,
    /// How the other servers reach this one [default: the address of --listen]
    #[arg(long, value_name = "HOST:PORT", requires = "cluster", value_parser = host_and_port)]
    advertise: Option<Authority>,
    /// How long play may go on after SIGTERM. A second signal ends it at once.
    #[arg(long, value_name = "SECONDS", default_value = "300")]
    drain_timeout: Seconds,
}

impl Options {
    /// `None` without `--cluster`. Valkey need not be up yet.
    pub fn valkey(&self) -> Result<Option<ValkeyLink>, String> {
        let link = self.cluster.as_deref().map(ValkeyLink::new).transpose();
        link.map_err(|error| format!("--cluster takes redis://HOST:PORT or rediss://HOST:PORT: {error}"))
    }
}

fn host_and_port(text: &str) -> Result<Authority, &'static str> {
    text.parse()
        .ok()
        .filter(|place: &Authority| place.port().is_some())
        .ok_or("expected HOST:PORT, as in 10.0.0.7:8080")
}

pub struct Cluster {
    assets: Arc<Assets>,
    /// It is held from Valkey's word that a room may open until the room has, so that nobody can come in between.
    registry: Mutex<Registry>,
    me: Server,
    drain_timeout: Duration,
    relayed: Gauge,
    beat_now: Notify,
    has_left: CancellationToken,
}

impl Cluster {
    pub fn new(
        options: &Options,
        valkey: ValkeyLink,
        site: Site,
        listen: SocketAddr,
        metrics: &mut Metrics,
    ) -> Arc<Self> {
        let address = options.advertise.as_ref().map_or_else(|| listen.to_string(), Authority::to_string);
        let me = Server { address, key: hex::encode(rand::random::<[u8; 16]>()) };
        let [is_up, relayed] = [(); 2].map(|()| Gauge::default());
        metrics.registry.register("valkey_up", "Whether the last call to Valkey worked", is_up.clone());
        metrics.registry.register("relayed", "Players whom this server relays to another", relayed.clone());
        Arc::new(Self {
            registry: Mutex::new(Registry::new(valkey.clone(), me.clone(), site.build(), is_up)),
            assets: Assets::new(site, valkey),
            drain_timeout: options.drain_timeout.0,
            beat_now: Notify::new(),
            has_left: CancellationToken::new(),
            me,
            relayed,
        })
    }

    /// For the web game.
    pub fn site(&self) -> MethodRouter<Arc<Shared>> {
        self.assets.routes()
    }

    /// Returns after the first beat, and goes on beating.
    pub async fn join(self: &Arc<Self>, shared: &Arc<Shared>) {
        if self.me.address.parse().is_ok_and(|address: SocketAddr| address.ip().is_unspecified()) {
            tracing::warn!(address = self.me.address, "no other machine can reach this address: pass --advertise");
        }
        let mut is_all_said = self.registry.lock().await.beat(shared).await;
        let (cluster, shared) = (self.clone(), shared.clone());
        tokio::spawn(self.has_left.clone().run_until_cancelled_owned(async move {
            loop {
                timeout(if is_all_said { BEAT } else { QUICK_BEAT }, cluster.beat_now.notified()).await.ok();
                is_all_said = cluster.registry.lock().await.beat(&shared).await;
            }
        }));
    }

    /// Takes no new rooms, and returns when nobody is loading the page from this server or playing on or through it, or
    /// when time is up.
    pub async fn drain(&self, shared: &Shared) {
        let (rooms, players) = shared.lobby.counts();
        tracing::info!(rooms, players, relayed = self.relayed.get(), "draining");
        shared.draining.cancel();
        self.beat_now.notify_one();
        // A seat that is held for somebody who has dropped counts, because they may come back.
        let emptied = async {
            while shared.lobby.counts().0 > 0 || self.relayed.get() > 0 || self.assets.is_a_page_loading() {
                sleep(Duration::from_millis(100)).await;
            }
        };
        timeout(self.drain_timeout, emptied).await.ok();
    }

    pub async fn leave(&self, shared: &Shared) {
        self.has_left.cancel();
        let mut registry = self.registry.lock().await;
        registry.beat(shared).await;
        registry.leave().await;
    }
}
