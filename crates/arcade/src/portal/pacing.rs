//! How often full-screen ads come.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The publisher's remote flags, which docs/yandex.md describes. Any others are ignored.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
#[ts(optional_fields)]
pub struct Flags {
    pub ad_gap_seconds: Option<String>,
    pub ad_free_runs: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Pacing {
    /// The least time from any ad to the next full-screen one.
    pub gap: Duration,
    /// A visit's first runs, after which none comes.
    pub free_runs: u32,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { gap: Duration::from_secs(120), free_runs: 1 }
    }
}

impl Pacing {
    /// A flag that is missing or is no number has its default, and no flag can make ads harsher than the limits here.
    pub fn of(flags: &Flags) -> Self {
        let (usual, number) = (Self::default(), |flag: &Option<String>| flag.as_ref()?.trim().parse::<u32>().ok());
        Self {
            gap: number(&flags.ad_gap_seconds).map_or(usual.gap, |seconds| Duration::from_secs(seconds.max(60).into())),
            free_runs: number(&flags.ad_free_runs).map_or(usual.free_runs, |runs| runs.max(1)),
        }
    }
}
