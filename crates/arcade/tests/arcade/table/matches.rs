use super::*;

#[test]
fn a_control_that_names_no_player_does_nothing() {
    for mode in Mode::matches() {
        let tape = |act: &dyn Fn(&mut Visitor)| {
            let mut visitor = Visitor::in_match(mode, &[WASD, Device::Pad(0)]);
            for _ in 0..12 {
                act(&mut visitor);
                visitor.pass(500);
            }
            visitor.tape()
        };
        let strangers = tape(&|visitor| {
            [None, Some(&ARROWS), Some(&Device::Pad(1))].into_iter().for_each(|it| visitor.mash(it, [1.0, 0.0]));
            assert_eq!(visitor.press(Action::Confirm), Screen::Playing);
            visitor.join(&[ARROWS, Device::Pad(1)]);
        });
        let [first, second] = [WASD, Device::Pad(0)].map(|it| tape(&|visitor| visitor.mash(Some(&it), [1.0, 0.0])));
        assert_eq!(strangers, tape(&|_| ()), "{}", mode.name);
        assert!(first != strangers && second != strangers && first != second, "{}", mode.name);
    }
}

#[test]
fn a_result_names_the_winners_and_offers_only_what_suits_a_match() {
    for mode in Mode::matches() {
        let mut visitor = Visitor::in_match(mode, &[WASD, ARROWS]);
        visitor.play_out();
        assert_eq!((visitor.view.mode, visitor.view.best), (mode.solo().name, 0));
        let highest = visitor.view.scores.iter().max().copied();
        for (player, &score) in visitor.table().players.iter().zip(&visitor.view.scores) {
            assert!(!player.has_won || Some(score) == highest);
        }
        let ResultView { ending, buttons, rewards, has_board, .. } = visitor.result();
        assert!(!ending.is_new_best && !has_board && rewards.next.is_none());
        assert_eq!((ending.offer, ending.rival, ending.daily), (None, None, None));
        let front = Vec::from_iter(buttons.front.iter().copied().filter(|&button| button != ResultButton::Wear));
        assert_eq!((buttons.main, front), (ResultButton::Restart, vec![ResultButton::Together, ResultButton::Home]));
        assert_eq!(buttons.folded, [ResultButton::SaveReplay]);
    }
}

#[test]
fn the_tally_lasts_until_somebody_new_begins_a_match() {
    // With no bot, somebody always wins.
    let mut visitor = Visitor::in_match(&party::MATCH, &[WASD, ARROWS, Device::Pad(0), Device::Pad(1)]);
    let wins = |visitor: &Visitor| visitor.each(|player| player.wins);
    visitor.play_out();
    assert_eq!(wins(&visitor), visitor.each(|player| u32::from(player.has_won)));
    assert_eq!(visitor.press(Action::Restart), Screen::Playing);
    assert_eq!(visitor.each(|player| player.has_won), [false; 4]);
    visitor.play_out();
    let tally = wins(&visitor);
    assert_eq!(tally.iter().sum::<u32>(), 2);

    assert_eq!((visitor.press(Screen::Join), wins(&visitor)), (Screen::Join, tally.clone()));
    Mode::matches().chain([&party::MATCH]).for_each(|mode| visitor.move_to(mode));
    assert_eq!((visitor.press(Action::Start), wins(&visitor)), (Screen::Playing, tally));

    visitor.move_to(&party::MATCH);
    let loser = visitor.table().players.iter().position(|player| player.wins == 0).unwrap();
    visitor.press(TableInput::Leave(Player::ALL[loser]));
    visitor.join(&[Device::Pad(5)]);
    assert_eq!(wins(&visitor).iter().sum::<u32>(), 2, "a stray press wipes nothing");
    visitor.press(Action::Start);
    assert_eq!(wins(&visitor), [0; 4]);
}

#[test]
fn a_result_sleeps_while_anybody_mashes_but_not_for_ever() {
    let mut visitor = Visitor::in_match(&party::MATCH, &[WASD, ARROWS]);
    visitor.play_to_the_end();
    for _ in 0..10 {
        visitor.mash(Some(&ARROWS), [0.0, 1.0]);
        for input in [Action::Confirm.input(), Action::Home.input(), Screen::Join.input()] {
            assert_eq!(visitor.press(input), Screen::Over);
        }
        assert!(!visitor.table().is_armed && !visitor.result().is_armed);
        visitor.pass(500);
    }
    for _ in 0..3 {
        visitor.mash(Some(&ARROWS), [0.0, 1.0]);
        visitor.pass(500);
    }
    assert_eq!(visitor.press(Action::Confirm), Screen::Playing);
}

#[test]
fn a_pause_sleeps_while_anybody_mashes_but_its_own_key_always_works() {
    let mut visitor = Visitor::in_match(&party::MATCH, &[WASD, ARROWS]);
    // The second pause comes during the count that follows the first.
    for _ in 0..2 {
        visitor.mash(Some(&WASD), [1.0, 0.0]);
        visitor.press(Action::TogglePause);
        for action in [Action::Confirm, Action::Resume, Action::Restart, Action::Home] {
            visitor.mash(Some(&ARROWS), [1.0, 0.0]);
            visitor.pass(500);
            assert_eq!((visitor.press(action), visitor.play().countdown), (Screen::Paused, None));
        }
        visitor.wait_until(|visitor| visitor.table().is_armed);
        visitor.press(Action::TogglePause);
    }
    visitor.mash(Some(&WASD), [1.0, 0.0]);
    visitor.press(Action::TogglePause);
    visitor.press(Action::TogglePause);
    assert_eq!(visitor.play().countdown, Some(3));
}

#[test]
fn a_match_is_slowed_like_any_run() {
    let mut visitor = Visitor::gathered(&party::MATCH, &PADS);
    let comfort = arcade::profile::Comfort { speed: 50, ..visitor.view.comfort.clone() };
    visitor.send(Input::Settings(SettingsInput::Comfort(comfort)));
    visitor.press(Action::Start);
    visitor.pass(2000);
    visitor.press(Action::Pause);
    let replay = visitor.shelved().next_back().unwrap().1;
    assert_eq!((replay.length().as_millis(), replay.header().conditions.speed), (1000, 50));
}

#[test]
fn the_players_scores_travel_in_short_answers() {
    let mut visitor = Visitor::in_match(&party::MATCH, &PADS);
    let mut abridger = Abridger::default();
    let mut answer = |view: &View| abridger.answer(Reply { view: view.clone(), commands: Vec::new() }, true);
    answer(&visitor.view);
    while visitor.view.scores == [0, 0] {
        visitor.pass(250);
    }
    let Answer::Short { view, .. } = answer(&visitor.view) else { panic!("the whole view was sent again") };
    assert_eq!(view.scores, visitor.view.scores);
}

#[test]
fn a_rematch_that_follows_an_ad_has_the_same_players() {
    let mut visitor = Visitor::gathered(&party::MATCH, &PADS).with_portal();
    for action in [Action::Start, Action::Pause, Action::Restart] {
        visitor.press(action);
    }
    visitor.play_out();
    assert_eq!((visitor.press(Action::Restart), visitor.ads()), (Screen::Over, vec![AdKind::Fullscreen]));
    assert!(!visitor.table().is_armed);
    visitor.signal(&[AdSignal::Opened, AdSignal::Closed]);
    assert_eq!((visitor.play().countdown, visitor.devices()), (Some(3), PADS.to_vec()));
    assert!(visitor.submitted().iter().all(|&(board, _)| board == "stars"), "only its missions count there");
}
