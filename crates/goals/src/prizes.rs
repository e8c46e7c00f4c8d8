//! Which item each rank gives. A rank that is reached in a run gives one for that run's game, and the profile keeps it.
//! A rank that came any other way, as in a merge or under an older release, gives the first of [`ITEMS`] that is left.

use games::{GameId, Mode};
use profile::Profile;

use crate::Rank;
use crate::wardrobe::{ITEMS, Item, Source};

fn all() -> impl Iterator<Item = &'static Item> {
    ITEMS.iter().filter(|item| matches!(item.source, Source::Rank(_)))
}

/// At least one for each rank but the first. Two devices may have given different ones, and then all of them stay.
pub(crate) fn won(profile: &Profile, rank: Rank) -> Vec<&'static Item> {
    let is_kept = |item: &&Item| profile.goals.has_item(item.id);
    let owed = usize::from(rank.number() - 1).saturating_sub(all().filter(is_kept).count());
    all().filter(is_kept).chain(all().filter(|item| !is_kept(item)).take(owed)).collect()
}

/// Those that are left, in the order in which the next ranks give them to someone who goes on with their latest game.
pub(crate) fn coming(profile: &Profile, owned: &[&Item]) -> Vec<&'static Item> {
    let latest = Mode::all().max_by_key(|&mode| profile.record_of(mode).recent.last().map(|run| run.0));
    let played = latest.filter(|&mode| !profile.record_of(mode).recent.is_empty());
    coming_in(played.map_or(GameId::Catch, |mode| mode.game), profile, owned)
}

/// That game's come first, then those of the other games that have been played, and then the rest.
pub(crate) fn coming_in(game: GameId, profile: &Profile, owned: &[&Item]) -> Vec<&'static Item> {
    let turn = |other: GameId| {
        let is_played = other.modes().iter().any(|mode| profile.has_record_of(mode));
        if other == game { 0 } else { 2 - u8::from(is_played) }
    };
    let turns = GameId::ALL.map(turn);
    let in_turn = |now| {
        all().filter(move |item| turns[item.slot.game() as usize] == now && !owned.iter().any(|it| it.id == item.id))
    };
    (0..3).flat_map(in_turn).collect()
}
