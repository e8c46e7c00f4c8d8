//! What a portal offers beyond the first release's commands: more boards, its own prompts, and remote flags.

use std::time::Duration;

use games::Mode;
use profile::Profile;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The board of the player's stars. Any other is named by its mode's key.
const STARS: &str = "stars";

/// Something more for the page to ask of the portal.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PortalRequest {
    Score {
        board: String,
        score: u64,
    },
    /// Show the first of these that the portal allows, and report it with [`super::PortalEvent::Prompted`].
    Prompt {
        choices: Vec<Prompt>,
    },
}

/// Each is shown once in a player's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Prompt {
    Review,
    Shortcut,
}

impl Prompt {
    pub(super) const ALL: [Self; 2] = [Self::Review, Self::Shortcut];

    pub(crate) fn name(self) -> &'static str {
        ["review", "shortcut"][self as usize]
    }
}

/// The publisher's remote flags, which docs/yandex.md describes. Any others are ignored.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
#[ts(optional_fields)]
pub struct Flags {
    pub ad_gap_seconds: Option<String>,
    pub ad_free_runs: Option<String>,
}

/// How often full-screen ads come.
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

/// What the boards of the later modes and of stars should have. Stars cannot be told from imported ones, so a profile
/// that has had an import sends none.
pub(super) fn scores(profile: &Profile) -> impl Iterator<Item = (String, u64)> {
    let modes = Mode::all().filter(|mode| mode.has_board && !mode.is_original());
    let stars = (!profile.has_imports()).then(|| (STARS.into(), goals::Standing::of(profile).stars.into()));
    modes.map(|mode| (mode.key(), profile.record_of(mode).earned_best())).chain(stars)
}
