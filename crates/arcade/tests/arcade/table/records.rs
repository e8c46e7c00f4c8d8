use ::goals::missions::Mission;
use arcade::profile::Entry;

use super::*;

#[test]
fn a_match_leaves_one_replay_which_verifies_and_no_record() {
    for mode in Mode::matches() {
        let mut visitor = Visitor::in_match(mode, &[WASD, ARROWS]);
        visitor.play_out();
        visitor.press(Action::SaveReplay);
        let replay = Replay::decode(&visitor.offered()).unwrap();
        assert_eq!((replay.header().run.mode, replay.verify()), (mode, Ok(())));
        let name = Shelf::Latest.name_for(mode);
        assert!(visitor.shelved().eq([(&*name, replay.clone())]) && Shelf::all_names().any(|it| it == name));

        let profile = visitor.stored();
        assert_eq!((profile.record_of(mode.solo()).best, profile.record_of(mode.solo()).recent.len()), (0, 0));
        assert_eq!(visitor.counts()["together"], 1);
        for daily in Mode::all().filter(|mode| mode.daily.is_some()) {
            assert_eq!(boards::admit(daily, 0, replay.as_bytes()).err(), Some(boards::Refusal::OtherMode));
        }
    }
}

#[test]
fn the_latest_match_is_watched_from_its_solo_modes_records_on_a_later_visit() {
    for mode in Mode::matches() {
        let mut earlier = Visitor::in_match(mode, &PADS);
        earlier.pass(1000);
        earlier.arcade.wind_up();
        earlier.wait(1.0);
        let (name, replay) = earlier.shelved().next_back().unwrap();

        let mut visitor = Visitor::with(earlier.stored(), Page::default());
        for name in [name, &Shelf::Best.name_for(mode), &Shelf::Best.name_for(mode.solo())] {
            visitor.arcade.shelve(name, replay.as_bytes());
        }
        visitor.choose(mode.game, mode.solo().name);
        assert!(visitor.home().doors.contains(&Screen::Records) && !visitor.home().has_ghost);
        let RecordsView { best, latest, last_match, unlisted_part, .. } = visitor.visit(Screen::Records).records();
        assert!(best.is_none() && latest.is_none() && last_match.is_some());
        assert_eq!(*unlisted_part, Some(mode.key()));
        assert_eq!(visitor.press(Input::Records(RecordsInput::WatchUnlisted)), Screen::Replay);
        assert_eq!((visitor.view.mode, visitor.shelved().count()), (mode.solo().name, 0));

        let opened = Visitor::opening(replay.as_bytes().into());
        assert_eq!((opened.view.screen, opened.view.mode), (Screen::Replay, mode.solo().name));
    }
}

#[test]
fn a_match_of_four_counts_as_one_run_for_a_mission() {
    let mut visitor = Visitor::in_match(&party::MATCH, &[WASD, ARROWS, Device::Pad(0), Device::Pad(1)]);
    visitor.play_out();
    let missions = &visitor.result().rewards.missions;
    let runs = missions.iter().find(|mission| mission.feat == ::goals::Feat::Runs).expect("it is in the first hand");
    assert_eq!(runs.value, 1);
}

#[test]
fn a_mission_for_a_match_leads_to_joining_and_is_paid_once() {
    for mode in Mode::matches() {
        let is_for_it = |it: &&Mission| it.is_together && it.feat == ::goals::Feat::Runs && it.scope.has(mode.solo());
        let (mission, mut profile) =
            (::goals::missions::all().into_iter().find(is_for_it).unwrap(), Profile::default());
        profile.record_of_mut(mode).note_result(Entry(0, 0, 100), None);
        profile.goals.deal_mission(mission.id);
        profile.goals.mission_mut(mission.id).add(9, mission.first - 1);
        let mut visitor = Visitor::with(profile, Page::default());
        visitor.visit(Screen::Missions);
        assert_eq!(visitor.press(Input::Missions(MissionsInput::Pursue(mission.id.into()))), Screen::Join);
        visitor.join(&[WASD, ARROWS]);
        visitor.press(Action::Start);
        visitor.play_out();
        let (profile, paid) = (visitor.stored(), visitor.stored().goals.mission(mission.id));
        assert_eq!((paid.round, paid.value, profile.record_of(mode).recent.len()), (1, 0, 2), "{}", mission.id);
    }
}
