//! Runs in a copy of the workspace whose Journey has a second rules version. See edited-stages.txt.

use arcade::cabinets::Scene;
use arcade::cabinets::catch::ModeHud;
use arcade::profile::Profile;
use arcade::{Action, Arcade, Input, Request, Stamped, Transport, View};
use games::catch::journey::MODE;

const OLD_REPLAY: &[u8] = include_bytes!("../../../tests/replays/v2-journey.emojireplay");

fn after(inputs: Vec<Input>) -> View {
    let mut profile = Profile::default();
    (1..=60).for_each(|number| profile.record_of_mut(&MODE).note_clear(number, 3, 10, false));
    let inputs = inputs.into_iter().map(|input| Stamped { at: 0.0, input }).collect();
    Arcade::new(profile, 1).respond(Request { now: 0.0, inputs }).expect("the times are sound").view
}

fn boss_and_stars(view: View) -> (Option<&'static str>, u8) {
    let Some(Scene::Catch(scene)) = view.scene else { panic!("nothing is being played: {:?}", view.notice) };
    let Some(ModeHud::Journey(hud)) = scene.hud.as_deref() else { panic!("that is not Journey") };
    (hud.goals[0].emoji, hud.stars)
}

#[test]
fn an_old_replay_plays_the_old_stage_and_a_new_run_the_new_one() {
    let end = Input::Transport(Transport::Seek(u32::MAX));
    let watched = after(vec![Input::Action(Action::Records), Input::OpenReplay(OLD_REPLAY.into()), end]);
    assert_eq!(boss_and_stars(watched), (Some("🐛"), 3));
    let played = after(vec![Input::Link("?stage=10".into()), Input::Action(Action::Start)]);
    assert_eq!(boss_and_stars(played), (Some("🐍"), 0));
}

#[test]
fn old_stars_stand_and_open_the_new_stage() {
    let stages = after(vec![Input::Link("?mode=journey".into())]).stages.expect("Journey has stages");
    assert_eq!((stages.stars, stages.due, stages.marks[60].is_open), (180, 61, true));
}
