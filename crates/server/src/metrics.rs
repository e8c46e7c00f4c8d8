use net::protocol::Farewell;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

const LATENESS_BUCKETS: [f64; 12] = [0.001, 0.002, 0.003, 0.004, 0.005, 0.0075, 0.01, 0.015, 0.02, 0.05, 0.1, 1.0];

pub struct Metrics {
    pub registry: Registry,
    pub connections: Gauge,
    pub rooms: Gauge,
    pub players: Gauge,
    pub sent_bytes: Counter,
    pub received_bytes: Counter,
    pub tick_lateness: Histogram,
    farewells: Family<[(&'static str, String); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        let mut this = Self {
            registry: Registry::with_prefix("arcade"),
            connections: Gauge::default(),
            rooms: Gauge::default(),
            players: Gauge::default(),
            sent_bytes: Counter::default(),
            received_bytes: Counter::default(),
            tick_lateness: Histogram::new(LATENESS_BUCKETS),
            farewells: Family::default(),
        };
        let registry = &mut this.registry;
        registry.register("connections", "Open WebSockets", this.connections.clone());
        registry.register("rooms", "Running rooms", this.rooms.clone());
        registry.register("players", "Seats that people have, held ones included", this.players.clone());
        registry.register("sent_bytes", "Payload sent to players", this.sent_bytes.clone());
        registry.register("received_bytes", "Payload received from players", this.received_bytes.clone());
        registry.register("tick_lateness_seconds", "How late each room's tick began", this.tick_lateness.clone());
        registry.register("farewells", "Connections that the server closed, by reason", this.farewells.clone());
        this
    }

    pub fn count(&self, farewell: Farewell) {
        self.farewells.get_or_create(&[("reason", format!("{farewell:?}"))]).inc();
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).expect("a String takes any text");
        text
    }
}
