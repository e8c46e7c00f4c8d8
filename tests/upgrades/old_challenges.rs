//! Runs only in the copy that new-rules.txt has edited, where every mode has a rules version 2.

use arcade::profile::Profile;
use arcade::{Action, Arcade, Control, Input, Page, Request, ShellCommand, Stamped};
use replay::Replay;

const FLAP: &[u8] = include_bytes!("../../../tests/replays/v1-flap.emojireplay");
const RUSH: &[u8] = include_bytes!("../../../tests/replays/v2-rush.emojireplay");

/// The rules of the run of Flap that these inputs start, from a page with this `seed` parameter.
fn rules(seed: Option<&str>, inputs: Vec<Input>) -> u8 {
    let mut arcade = Arcade::new(Profile::default(), 1);
    arcade.shelve("flap-best", FLAP);
    let open = Input::Open(Page { game: Some("flap".into()), seed: seed.map(Into::into), ..Page::default() });
    let play = [Input::Control(Control::Primary), Input::Action(Action::Pause)];
    let inputs = [open].into_iter().chain(inputs).chain(play).map(|input| Stamped { at: 0.0, input }).collect();
    match arcade.respond(Request { now: 0.0, inputs }).unwrap().commands.pop() {
        Some(ShellCommand::Keep { bytes, .. }) => Replay::decode(&bytes).unwrap().header().run.rules,
        other => panic!("pausing keeps the run, but gave {other:?}"),
    }
}

#[test]
fn only_a_fresh_seed_and_one_that_names_them_get_the_new_rules() {
    let start = || vec![Input::Action(Action::Start)];
    assert_eq!([None, Some("5"), Some("5v2")].map(|seed| rules(seed, start())), [2, 1, 2]);
    let typed = [Input::Seed(5), Input::Challenge("5".into()), Input::Challenge("5v2".into())];
    assert_eq!(typed.map(|seed| rules(None, vec![Input::Action(Action::Daily), seed])), [1, 1, 2]);
}

#[test]
fn a_ghost_is_raced_under_its_own_rules() {
    assert_eq!(rules(None, vec![Input::Action(Action::Ghost)]), 1);
}

#[test]
fn a_daily_changes_rules_on_the_set_day() {
    let daily = |day: u32| vec![Input::Clock(day * 86_400), Input::Action(Action::Daily), Input::Action(Action::Start)];
    assert_eq!([20_999, 21_000].map(|day| rules(None, daily(day))), [1, 2]);
}

#[test]
fn an_old_rush_still_verifies() {
    let replay = Replay::decode(RUSH).unwrap();
    assert_eq!((replay.header().run.mode.newest_rules, replay.verify()), (2, Ok(())));
}
