use arcade::profile::Unreadable;
use serde_json::json;

use super::*;

fn best(profile: &Profile) -> u64 {
    profile.record_of(GameId::Catch.original_mode()).best
}

#[test]
fn quitting_in_mid_run_keeps_the_score_so_far() {
    let mut visitor = Visitor::playing();
    visitor.catch(Kind::Good);
    assert!(visitor.view.score > 0);
    assert_eq!(best(&visitor.stored()), visitor.view.score);
}

#[test]
fn the_best_is_a_final_score_not_a_peak() {
    let mut visitor = Visitor::playing();
    (0..3).for_each(|_| visitor.catch(Kind::Good));
    let peak = visitor.view.score;
    visitor.catch(Kind::Bad);
    visitor.lose();
    assert!(visitor.view.score < peak);
    assert_eq!((visitor.view.best, best(&visitor.stored())), (visitor.view.score, visitor.view.score));
    assert_eq!(visitor.take_sounds().last(), Some(&Sound::NewBest));
}

#[test]
fn a_worse_run_leaves_the_best_alone() {
    let mut visitor = Visitor::playing();
    visitor.catch(Kind::Good);
    let score = visitor.view.score;
    visitor.press(Action::Pause);
    visitor.press(Action::Home);
    assert_eq!(visitor.view.best, score);
    visitor.press(Action::Start);
    visitor.lose();
    assert_eq!((visitor.view.best, visitor.take_sounds().last()), (score, Some(&Sound::GameOver)));
    assert!(!visitor.ending().is_new_best);
}

#[test]
fn mute_and_volume_are_saved_and_reach_the_shell() {
    let mut visitor = Visitor::new();
    visitor.press(Action::Sound);
    visitor.send(Input::Settings(SettingsInput::Volume(35)));
    let audio = Visitor::with(visitor.stored(), Page::default()).audio();
    assert_eq!((audio.enabled, audio.volume), (false, 35));
}

#[test]
fn the_record_of_a_mode_that_this_build_lacks_survives_a_save() {
    let stored = json!({ "version": 2, "games": { "chess": { "best": 1500 } } });
    let mut visitor = Visitor::with(Profile::decode(stored.to_string().as_bytes()).unwrap(), Page::default());
    visitor.press(Action::Sound);
    assert_eq!(visitor.stored().to_json()["games"]["chess"]["best"], 1500);
}

#[test]
fn a_profile_that_cannot_be_true_is_damaged() {
    let with_best = |best| json!({ "version": 1, "games": { "catch": { "best": best } } });
    for stored in [json!({}), json!({ "version": "1" }), with_best(json!(-1)), with_best(json!(1_u64 << 53))] {
        assert_eq!(Profile::decode(stored.to_string().as_bytes()), Err(Unreadable::Damaged), "{stored}");
    }
}
