use std::num::NonZeroU32;
use std::time::Duration;

const DEFAULT: Limits = Limits {
    max_connections: 4000,
    max_connections_per_address: 128,
    crowded_at: 1500,
    max_rooms: 1000,
    max_codes: 100_000,
    joins_per_minute: NonZeroU32::new(120).unwrap(),
    max_message_bytes: 256,
    messages_per_second: NonZeroU32::new(40).unwrap(),
    commands_per_second: NonZeroU32::new(36).unwrap(),
    max_queued_updates: NonZeroU32::new(128).unwrap(),
    hello_timeout: Seconds(Duration::from_secs(5)),
    idle_timeout: Seconds(Duration::from_secs(150)),
    read_timeout: Seconds(Duration::from_secs(10)),
    seat_timeout: Seconds(Duration::from_secs(30)),
    reload_timeout: Seconds(Duration::from_secs(8)),
    code_lifetime: Seconds(Duration::from_secs(600)),
    behind_proxy: false,
};

/// The defaults leave room for a household, or a classroom, behind one address.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// WebSockets in all.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.max_connections)]
    pub max_connections: usize,
    /// WebSockets from one IPv4 address or IPv6 /64.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.max_connections_per_address)]
    pub max_connections_per_address: usize,
    /// With this many WebSockets for each thread, rooms send 10 updates a second in place of 15.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.crowded_at)]
    pub crowded_at: u32,
    /// Rooms running at once.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.max_rooms)]
    pub max_rooms: usize,
    /// Codes of empty private rooms. Past this, the oldest stops working before its --code-lifetime is up.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.max_codes)]
    pub max_codes: u32,
    /// Attempts to join from one address, right or wrong, which stops the guessing of codes. A rejoin counts only if
    /// its token is wrong.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.joins_per_minute)]
    pub joins_per_minute: NonZeroU32,
    /// The largest message from a client.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.max_message_bytes)]
    pub max_message_bytes: usize,
    /// From one client, which needs 16. Three seconds' worth may come at once.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.messages_per_second)]
    pub messages_per_second: NonZeroU32,
    /// From one client, which needs 30. Three seconds' worth may come at once.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.commands_per_second)]
    pub commands_per_second: NonZeroU32,
    /// Updates waiting for one client, beyond what its socket holds.
    #[arg(long, value_name = "N", default_value_t = DEFAULT.max_queued_updates)]
    pub max_queued_updates: NonZeroU32,
    /// For a new connection to send its request, and then its hello.
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT.hello_timeout)]
    pub hello_timeout: Seconds,
    /// For a client to take more of a response, and for a proxy to send its next request. Keep it above the time for
    /// which the proxy keeps an idle connection.
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT.idle_timeout)]
    pub idle_timeout: Seconds,
    /// For a client to take a message, or to answer a WebSocket ping.
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT.read_timeout)]
    pub read_timeout: Seconds,
    /// How long a seat is held for a player who is away or has dropped.
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT.seat_timeout)]
    pub seat_timeout: Seconds,
    /// How long it is held once the browser has said that the page is closing, which it also says for a reload.
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT.reload_timeout)]
    pub reload_timeout: Seconds,
    /// How long an empty private room's code still works.
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT.code_lifetime)]
    pub code_lifetime: Seconds,
    /// Take a client's address from the last X-Forwarded-For entry. Only for a server that nobody can reach directly.
    #[arg(long)]
    pub behind_proxy: bool,
}

impl Default for Limits {
    fn default() -> Self {
        DEFAULT
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Seconds(pub Duration);

impl std::str::FromStr for Seconds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
        seconds.map(|seconds| Self(Duration::from_secs_f64(seconds))).ok_or("expected seconds, from 0.001 to 1000000")
    }
}

impl std::fmt::Display for Seconds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.as_secs_f64().fmt(f)
    }
}
