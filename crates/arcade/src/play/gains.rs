//! What one run has brought. It is added up from the run's own changes to the profile, which other tabs and devices
//! change too.

use games::{Day, Mode};
use goals::Standing;
use goals::medals::DailyMedal;
use goals::wardrobe::Item;
use profile::Profile;

#[derive(Default)]
pub(super) struct Gains {
    pub stars: u32,
    pub ranks: u8,
    pub items: Vec<&'static Item>,
    pub stickers: Vec<&'static str>,
    /// If the run has raised the day's.
    pub medal: Option<DailyMedal>,
}

/// What the player has at one moment.
pub(super) struct Holdings {
    pub standing: Standing,
    /// That of the daily in play.
    medal: Option<DailyMedal>,
}

impl Holdings {
    pub fn of(profile: &Profile, mode: &Mode, daily: Option<Day>) -> Self {
        Self { standing: Standing::of(profile), medal: daily.and_then(|day| DailyMedal::earned(profile, mode, day)) }
    }
}

impl Gains {
    pub fn add(&mut self, before: &Holdings, after: &Holdings) {
        let (had, has) = (&before.standing, &after.standing);
        self.stars += has.stars.saturating_sub(had.stars);
        self.ranks += has.rank().number().saturating_sub(had.rank().number());
        self.items.extend(has.items.iter().filter(|item| !had.has(item)));
        self.stickers.extend(has.stickers.iter().filter(|sticker| !had.stickers.contains(sticker)));
        if after.medal > before.medal {
            self.medal = after.medal;
        }
    }
}
