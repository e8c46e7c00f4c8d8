//! What is kept of a stage, and what is left of version 1's.

use arcade::profile::{Comfort, StageBest};
use games::RunId;

use super::*;

const OLD_PROFILE: &[u8] = include_bytes!("../../../../../tests/stored/b9fd219/export/emoji-arcade-profile.json");
const OLD_BEST: &[u8] =
    include_bytes!("../../../../../tests/stored/b9fd219/browser/indexed-db/catch-journey-best.emojireplay");

#[test]
fn stars_of_version_1_stay_and_its_score_is_not_the_one_to_beat() {
    let mut visitor = Visitor::at_journey(Profile::decode(OLD_PROFILE).unwrap(), "&stage=1");
    let mark = visitor.map().marks[0];
    assert_eq!((mark.stars, mark.best), (3, Some(StageBest { score: 39, rules: 1, speed: 100 })));
    visitor.press(Action::Start);
    assert_eq!(visitor.view.best, 0);
    visitor.pass_a_mark();
    visitor.lose();
    let score = visitor.view.score as u32;
    assert_eq!((visitor.journey().stars, visitor.ending().is_new_best), (1, false));

    let mark = visitor.visit(MAP).map().marks[0];
    assert_eq!((mark.stars, mark.best), (3, Some(StageBest { score, rules: 2, speed: 100 })));
    assert_eq!(visitor.stored().record_of(&MODE).stage_best(RunId::under(&MODE, 1, 1).unwrap(), 100), 39);
}

#[test]
fn the_best_replay_of_version_1_stays_beside_the_new_one_and_plays_to_its_own_goal() {
    let mut visitor = Visitor::at_journey(Profile::decode(OLD_PROFILE).unwrap(), "&stage=1");
    visitor.arcade.shelve("catch-journey-best", OLD_BEST);
    visitor.press(Action::Start);
    visitor.clear_and_rest();
    let score = visitor.view.score;
    let is_kept =
        |command: &ShellCommand, as_name| matches!(command, ShellCommand::Keep { name, .. } if name == as_name);
    let kept = ["catch-journey-best", "catch-journey-v2-best"].map(|name| {
        assert!(Shelf::all_names().any(|known| known == name));
        visitor.commands.iter().any(|command| is_kept(command, name))
    });
    assert_eq!(kept, [false, true]);
    let records = visitor.visit(Screen::Records).records();
    let bests = [records.best, records.old_best].map(|replay| replay.map(|replay| (replay.score, replay.is_old)));
    assert_eq!(bests, [Some((score, false)), Some((39, true))]);

    visitor.send(Input::Records(RecordsInput::WatchOldBest));
    visitor.wait_until(|visitor| visitor.journey().meter.value > 0);
    assert_eq!((visitor.journey().aim.kind, visitor.journey().meter.stars), ("collect", 0));
    visitor.send(Input::Transport(Transport::Seek(u32::MAX)));
    let JourneyScene { meter, stars, .. } = visitor.journey();
    assert_eq!((visitor.view.score, *stars, &meter.marks[..]), (39, 3, &[meter.value][..]));
}

#[test]
fn each_speed_has_a_best_of_its_own_and_the_card_has_the_fastest() {
    let mut profile = cleared(1);
    for (speed, score) in [(50, 900), (70, 40)] {
        profile.record_of_mut(&MODE).note_stage_best(RunId::new(&MODE, 1), speed, score);
    }
    let mut visitor = Visitor::at_journey(profile, "&stage=1");
    assert_eq!(visitor.map().marks[0].best, Some(StageBest { score: 40, rules: 2, speed: 70 }));
    let bests = [50, 70, 90, 100].map(|speed| {
        visitor.send(Input::Settings(SettingsInput::Comfort(Comfort { speed, ..Default::default() })));
        visitor.visit(MAP).press(Input::Stage(1));
        visitor.press(Action::Start);
        visitor.view.best
    });
    assert_eq!(bests, [900, 40, 0, 0]);
}

#[test]
fn a_star_is_stored_as_its_mark_is_passed_and_the_result_counts_it() {
    let mut visitor = Visitor::on_stage(1);
    visitor.pass_a_mark();
    assert_eq!((visitor.view.screen, visitor.stored().record_of(&MODE).stage(1).stars), (Screen::Playing, 1));
    assert_eq!(Visitor::at_journey(visitor.stored(), "").home().stages.unwrap().due, 2);
    visitor.lose();
    assert_eq!(visitor.result().rewards.stars_before, 0);
}

#[test]
fn a_stage_that_is_left_after_its_first_mark_counts_as_cleared_for_a_mission() {
    let goals = json!({ "version": 1, "goals": { "missions": { "clears-2": { "0": { "dealt": 1 } } } } });
    let mut visitor = Visitor::at_journey(Profile::decode(goals.to_string().as_bytes()).unwrap(), "");
    visitor.press(Action::Start);
    visitor.pass_a_mark();
    visitor.press(Action::Pause);
    visitor.press(Action::Home);
    let missions = &visitor.visit(Screen::Missions).missions().missions;
    assert_eq!(missions.iter().find(|mission| mission.id == "clears-2").unwrap().value, 1);
}

#[test]
fn a_reload_on_today_leads_back_to_journey() {
    let mut visitor = Visitor::at_journey(cleared(1), "");
    visitor.press(Screen::Today);
    assert_eq!((visitor.view.mode, visitor.view.address.as_deref()), ("classic", Some("game=catch&mode=journey")));
}
