use games::catch::{self, Emoji, Level};
use games::flap::classic::Medal;
use games::flap::{self};
use games::{Mode, world};
use profile::Profile;

use crate::feats::Feat;
use crate::mission::Span;
use crate::modes;

/// In a profile from before there were missions, finishes each one that its records already prove. Every copy of that
/// profile gets the same, so doing it on two devices pays once.
pub fn credit_earlier_play(profile: &mut Profile) {
    if !profile.goals.is_empty() {
        return;
    }
    for mode in [&catch::classic::MODE, &flap::classic::MODE, &world::roam::MODE] {
        for (feat, span, shown) in proven(profile, mode) {
            // What was done in one run was also done in total.
            let proves = |asked: Span| span == Span::OneRun || asked == Span::Total;
            for mission in
                modes::all().into_iter().filter(|it| it.feat == feat && it.scope.has(mode) && proves(it.span))
            {
                if shown >= mission.first.into() && profile.goals.mission(mission.id).round == 0 {
                    profile.goals.mission_mut(mission.id).finish(mission.stars.into());
                }
            }
        }
    }
}

/// What an original mode's record shows.
fn proven(profile: &Profile, mode: &Mode) -> [(Feat, Span, u64); 10] {
    let record = profile.record_of(mode);
    let (counts, best) = (record.lifetime(), record.best.max(record.slow_best));
    let count = |name: &str| counts.get(name).copied().unwrap_or(0);
    let caught = |emoji: Emoji| count(emoji.character());
    let level = Level::all().filter(|&level| caught(Emoji::Good(level)) > 0).last();
    [
        (Feat::Runs, Span::Total, record.recent.iter().filter(|entry| entry.1 > 0).count() as u64),
        (Feat::Dailies, Span::Total, record.daily_days().count() as u64),
        (Feat::Score, Span::OneRun, best),
        (Feat::Level, Span::OneRun, level.map_or(0, |level| level.number().into())),
        (Feat::Catches, Span::Total, Level::all().map(Emoji::Good).map(caught).sum()),
        (Feat::Bonuses, Span::Total, catch::Bonus::ALL.map(Emoji::Bonus).map(caught).iter().sum()),
        (Feat::Pipes, Span::OneRun, if *mode == flap::classic::MODE { best } else { 0 }),
        (Feat::Medals, Span::Total, Medal::ALL.map(Medal::name).map(count).iter().sum()),
        (Feat::KnockOuts, Span::Total, count("knockOuts")),
        (Feat::Hunts, Span::Total, count("hunts")),
    ]
}
