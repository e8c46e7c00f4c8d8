use std::collections::BinaryHeap;

use games::catch::{Emoji, Level, journey};
use games::flap::classic::Medal;
use games::flap::{self};
use games::{GameId, Mode};
use profile::Profile;

use crate::counts::{FLAGS, GOALS, MATCHES, POWER_UPS};
use crate::medals::{self, DailyMedal};
use crate::wardrobe::{ITEMS, Item, Source};
use crate::{Rank, prizes};

/// All that a player has earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub stars: u32,
    /// Those on which any daily was played.
    pub days: u32,
    /// The levels' emoji that have ever been caught.
    pub stickers: Vec<&'static str>,
    pub items: Vec<&'static Item>,
    /// The prizes of the next ranks, in order.
    pub coming: Vec<&'static Item>,
}

impl Standing {
    pub fn of(profile: &Profile) -> Self {
        let dailies = Vec::from_iter(medals::played(profile));
        let medals = || dailies.iter().filter_map(|&(_, medal)| medal);
        // A heap sorts in a tenth of the code that `sort` adds to the first download.
        let mut days = BinaryHeap::from_iter(dailies.iter().map(|&(day, _)| day)).into_sorted_vec();
        days.dedup();

        let stage_stars = |number| u32::from(profile.record_of(&journey::MODE).stage(number).stars);
        let earned = (1..=journey::MODE.stage_count()).map(stage_stars).chain(medals().map(DailyMedal::stars));
        // A profile forgets dailies after ten years, but not their stars.
        let stars = earned.fold(profile.goals.mission_stars(), u32::saturating_add).max(profile.goals.most_stars());

        let ((stickers, eaten), flap) = (catches(profile), profile.record_of(&flap::classic::MODE));
        let won = prizes::won(profile, Rank::for_stars(stars));
        let counts = Vec::from_iter(
            Mode::all().filter(|mode| mode.together.is_some()).map(|mode| profile.record_of(mode).lifetime()),
        );
        let count = |name: &str| counts.iter().filter_map(|counts| counts.get(name)).sum::<u64>();
        let is_earned = |item: &&Item| match item.source {
            Source::Start => true,
            Source::Rank(_) => won.iter().any(|prize| prize.id == item.id),
            Source::Fed(least) => eaten >= least.into(),
            Source::Boss(stage) => stage_stars(stage) > 0,
            Source::Medal(medal) => flap.best.max(flap.slow_best) >= Medal::least_score(medal),
            Source::Days(least) => days.len() as u32 >= least,
            Source::GoldDailies(least) => medals().filter(|&medal| medal == DailyMedal::Gold).count() as u32 >= least,
            Source::PowerUps(least) => count(POWER_UPS) >= least.into(),
            Source::Goals(least) => count(GOALS) >= least.into(),
            Source::Flags(least) => count(FLAGS) >= least.into(),
            Source::Matches(least) => count(MATCHES) >= least.into(),
            Source::Album => stickers.len() == Level::COUNT,
        };
        let items = Vec::from_iter(ITEMS.iter().filter(is_earned));
        Self { stars, days: days.len() as u32, stickers, coming: prizes::coming(profile, &items), items }
    }

    /// Gives a prize for each rank that a run of this game has brought since the player stood so.
    pub fn award_prizes(&self, profile: &mut Profile, ranks: u8, game: GameId) {
        let new = prizes::coming_in(game, profile, &self.items).into_iter().take(ranks.into());
        prizes::won(profile, self.rank()).into_iter().chain(new).for_each(|item| profile.goals.keep_item(item.id));
    }

    /// Stores those that the player has. Do it before a merge, or the other copy's could take their places.
    pub fn keep_prizes(profile: &mut Profile) {
        prizes::won(profile, Self::of(profile).rank()).iter().for_each(|item| profile.goals.keep_item(item.id));
    }

    /// Keeps the stars through the day when the dailies that gave them are forgotten.
    pub fn remember_stars(profile: &mut Profile) {
        profile.goals.note_stars(Self::of(profile).stars);
    }

    pub fn rank(&self) -> Rank {
        Rank::for_stars(self.stars)
    }

    pub fn has(&self, item: &Item) -> bool {
        self.items.iter().any(|owned| owned.id == item.id)
    }
}

/// The good emoji that have been caught, and how many times in all.
fn catches(profile: &Profile) -> (Vec<&'static str>, u64) {
    let counts = profile.lifetime(GameId::Catch);
    let all = Level::all().map(|level| Emoji::Good(level).character());
    let count = |emoji: &str| counts.get(emoji).copied().unwrap_or(0);
    let kinds = Vec::from_iter(all.filter(|emoji| count(emoji) > 0));
    let total = kinds.iter().map(|emoji| count(emoji)).fold(0, u64::saturating_add);
    (kinds, total)
}
