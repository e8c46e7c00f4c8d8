use std::num::{NonZeroU32, NonZeroUsize};

use crate::limits::Seconds;

#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Boards")]
pub struct BoardLimits {
    /// The largest replay that may be entered.
    #[arg(long, value_name = "N", default_value = "262144")]
    pub max_entry_bytes: usize,
    /// From one address, whether they are taken or not.
    #[arg(long, value_name = "N", default_value = "300")]
    pub entries_per_minute: NonZeroU32,
    /// Requests of any kind to /boards, from one address.
    #[arg(long, value_name = "N", default_value = "1200")]
    pub board_requests_per_minute: NonZeroU32,
    /// Threads that verify replays. On Linux they give way to the rooms.
    #[arg(long, value_name = "N", default_value = "1")]
    pub verify_threads: NonZeroUsize,
    /// For verifying one replay.
    #[arg(long, value_name = "SECONDS", default_value = "2")]
    pub verify_timeout: Seconds,
    /// Requests that may wait to be verified, and as many for the storage.
    #[arg(long, value_name = "N", default_value = "128")]
    pub max_waiting_requests: NonZeroUsize,
    /// The size of the database, or Valkey's memory in use, at which the oldest boards make room for today's.
    #[arg(long, global = true, value_name = "N", default_value = "2048")]
    pub max_board_megabytes: NonZeroU32,
    /// How many past days' boards are kept, at least. A day with no entry does not count.
    #[arg(long, value_name = "DAYS", default_value = "400", value_parser = clap::value_parser!(u32).range(2..=100_000))]
    pub board_days: u32,
    /// Take entries even if Valkey may lose them all: it saves nothing to disk, or its maxmemory-policy is allkeys-*.
    #[arg(long, global = true)]
    pub allow_lossy_valkey: bool,
}

impl BoardLimits {
    pub fn max_board_bytes(self) -> u64 {
        u64::from(self.max_board_megabytes.get()) << 20
    }
}
