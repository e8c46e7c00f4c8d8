//! Which items the ranks give, and Pip's hats.

use std::collections::BTreeSet;

use games::{GameId, catch, world};
use goals::wardrobe::{ITEMS, Source};
use goals::{Rank, Standing};
use profile::{Entry, Profile};

fn owned(profile: &Profile) -> BTreeSet<&'static str> {
    Standing::of(profile).items.iter().map(|item| item.id).collect()
}

/// Reaches the next rank in a run of this game, and returns the game of its one prize.
fn rise(profile: &mut Profile, game: GameId) -> GameId {
    let start = Standing::of(profile).stars;
    profile.record_of_mut(game.modes()[0]).note_result(Entry(start, 1, 100), None);
    let before = Standing::of(profile);
    profile.goals.note_stars(before.rank().next().expect("it is not the last rank").least_stars());
    before.award_prizes(profile, 1, game);
    let after = Standing::of(profile);
    let new = Vec::from_iter(after.items.iter().copied().filter(|item| !before.has(item)));
    assert_eq!((new.as_slice(), after.items.len()), (&before.coming[..1], before.items.len() + 1));
    new[0].slot.game()
}

fn risen(game: GameId, ranks: usize) -> Profile {
    let mut profile = Profile::default();
    (0..ranks).for_each(|_| _ = rise(&mut profile, game));
    profile
}

#[test]
fn the_first_prizes_are_all_for_the_game_that_is_played_and_the_last_rank_has_every_one() {
    for game in GameId::ALL {
        let mut profile = Profile::default();
        let games = Vec::from_iter(Rank::all().skip(1).map(|_| rise(&mut profile, game)));
        assert_eq!(games[..9], [game; 9]);
        assert!(games.is_sorted_by_key(|&other| other != game));
        assert!(Standing::of(&profile).coming.is_empty());
    }
}

#[test]
fn a_game_that_has_been_tried_comes_before_one_that_has_not() {
    let mut profile = Profile::default();
    profile.record_of_mut(&world::party::MODE).taught = true;
    let mut games = Vec::from_iter(Rank::all().skip(1).map(|_| rise(&mut profile, GameId::Catch)));
    games.dedup();
    assert_eq!(games, [GameId::Catch, GameId::World, GameId::Flap]);
}

#[test]
fn a_profile_that_stored_no_prizes_has_those_that_its_ranks_always_gave() {
    for rank in Rank::all() {
        let mut profile = Profile::default();
        profile.goals.note_stars(rank.least_stars());
        profile.goals.note_item_seen(if rank.number() >= 8 { "burst-hearts" } else { "bird-plain" });
        let was_given = |source| source == Source::Start || matches!(source, Source::Rank(at) if at <= rank.number());
        assert_eq!(owned(&profile), ITEMS.iter().filter(|item| was_given(item.source)).map(|item| item.id).collect());
    }
}

#[test]
fn two_devices_keep_all_that_either_won_and_the_next_rank_still_gives_one() {
    let (phone, tablet) = (risen(GameId::Flap, 4), risen(GameId::World, 6));
    let mut both = phone.clone();
    both.absorb(&tablet);
    assert_eq!(owned(&both), &owned(&phone) | &owned(&tablet));
    both.record_of_mut(&catch::rush::MODE).note_result(Entry(1000, 1, 100), None);
    assert_eq!(rise(&mut both, GameId::Catch), GameId::Catch);
}

#[test]
fn fifty_good_catches_in_any_of_catchs_modes_give_the_first_hat() {
    let mut profile = Profile::default();
    profile.count(1, &catch::classic::MODE, "🍓", 30);
    profile.count(1, &catch::classic::MODE, "💀", 30);
    profile.count(1, &catch::rush::MODE, "🍌", 19);
    assert!(!owned(&profile).contains("hat-party"));
    profile.count(2, &catch::journey::MODE, "🍓", 1);
    assert!(owned(&profile).contains("hat-party") && !owned(&profile).contains("hat-straw"));
}
