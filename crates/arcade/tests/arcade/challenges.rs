use super::*;

/// Opens the page at this query, as the page itself does.
fn follow(query: &str) -> Visitor {
    let mut visitor = Visitor::with(Profile::default(), at_query(query));
    visitor.send(Input::Clock(1_798_204_100));
    visitor
}

fn offer(visitor: &Visitor) -> Option<(&str, Option<u64>)> {
    visitor.home().challenge.as_ref().map(|challenge| (&*challenge.code, challenge.score))
}

fn play(visitor: &mut Visitor, catches: u32) -> Ending {
    visitor.press(Action::Confirm);
    (0..catches).for_each(|_| visitor.catch(Kind::Good));
    visitor.press(Action::Confirm);
    visitor.lose();
    visitor.ending()
}

#[test]
fn a_link_offers_its_run_with_no_continue_and_the_result_says_who_won() {
    let mut alone = follow("game=catch&seed=5");
    assert_eq!(offer(&alone), Some(("5", None)));
    let result = play(&mut alone, 2);
    assert_eq!((&*result.code, result.offer, result.verdict), ("5", None, Verdict::NewBest));

    let score = alone.view.score;
    let verdicts = [score - 1, score, score + 1].map(|beat| {
        let mut visitor = follow(&format!("game=catch&beat={beat}&seed=5"));
        assert_eq!(offer(&visitor), Some(("5", Some(beat))));
        let verdict = play(&mut visitor, 2).verdict;
        assert_eq!(visitor.rival().map(|rival| (rival.who, rival.score)), Some((Opponent::Friend, beat)));
        verdict
    });
    assert_eq!(verdicts, [Verdict::BeatRival, Verdict::TiedRival, Verdict::LostToRival]);
}

#[test]
fn an_address_inside_anothers_parameter_chooses_nothing() {
    let referrer = "ref=https%3A%2F%2Fexample.org%2F%3Fgame%3Dworld%26seed%3D42";
    for (query, address) in [("", "game=catch"), ("&game=flap&amp;seed=5", "game=flap&seed=5")] {
        assert_eq!(follow(&format!("{referrer}{query}")).view.address.as_deref(), Some(address));
    }
}

#[test]
fn a_challenge_holds_for_its_own_game_until_the_player_asks_for_free_play() {
    let mut visitor = follow("game=catch&beat=9&seed=5");
    visitor.choose(GameId::Catch, "rush");
    assert_eq!(offer(&visitor), Some(("5", None)));
    visitor.choose(GameId::Flap, "classic");
    assert_eq!(offer(&visitor), None);
    assert_ne!(play(&mut visitor, 0).code, "5");

    visitor.press(Action::Home);
    visitor.choose(GameId::Catch, "classic");
    assert_eq!(visitor.view.address.as_deref(), Some("game=catch&beat=9&seed=5"));
    visitor.send(Input::Home(HomeInput::FreePlay));
    assert_eq!((offer(&visitor), visitor.view.address.as_deref()), (None, Some("game=catch")));
    let result = play(&mut visitor, 0);
    assert_eq!((result.code == "5", result.offer, visitor.rival()), (false, Some(ContinueOffer::Free), None));
}

#[test]
fn todays_daily_counts_when_it_is_reached_by_a_link_or_a_typed_seed() {
    let mut linked = follow("game=catch&seed=550360");
    assert!(linked.home().challenge.as_ref().unwrap().is_daily);
    assert_eq!(play(&mut linked, 1).daily, Some(20_812));

    let mut typed = follow("game=catch");
    typed.press(Screen::Today);
    typed.send(Input::Challenge("550 360".into()));
    typed.lose();
    for visitor in [linked, typed] {
        assert_eq!(visitor.result().streak, 1);
    }
    assert_eq!(play(&mut follow("game=flap&seed=550360"), 0).daily, None);
}

#[test]
fn a_ghost_race_has_the_best_run_as_its_rival() {
    let mut visitor = follow("game=flap");
    visitor.arcade.shelve("flap-best", include_bytes!("../../../../tests/stored/bce6017/replays/v1-flap.emojireplay"));
    visitor.press(HomeInput::Ghost);
    assert_eq!(visitor.rival().map(|rival| (rival.who, rival.score)), Some((Opponent::Ghost, 12)));
    assert_eq!(play(&mut visitor, 0).verdict, Verdict::LostToRival);
}

#[test]
fn a_link_holds_whatever_else_its_address_has() {
    let visitor = follow(&format!("?utm={}&game=flap&mode=trek&seed=5", "x".repeat(5000)));
    assert_eq!((visitor.view.mode, offer(&visitor)), ("trek", Some(("5", None))));
}

#[test]
fn a_link_whose_seed_cannot_be_read_says_so() {
    let visitor = follow("game=catch&seed=99999999999");
    assert_eq!((offer(&visitor), &visitor.cause()), (None, &Some(Cause::Typed(Mistake::SeedTooLarge))));
}

#[test]
fn the_depth_is_the_number_of_presses_of_back_that_lead_home() {
    use Screen::*;
    let ways: [(&[Screen], &[Action]); 7] = [
        (&[], &[]),
        (&[Settings], &[]),
        (&[Settings, Keys], &[]),
        (&[Records, Album], &[]),
        (&[], &[Action::Start]),
        (&[], &[Action::Start, Action::Pause]),
        (&[Today], &[Action::Start]),
    ];
    for (menus, actions) in ways {
        let mut visitor = follow("game=catch");
        menus.iter().for_each(|&menu| assert_eq!(visitor.press(menu), menu));
        actions.iter().for_each(|&action| _ = visitor.press(action));
        for left in (0..visitor.view.depth).rev() {
            assert_ne!(visitor.view.screen, Screen::Home);
            visitor.press(Action::SystemBack);
            assert_eq!(visitor.view.depth, left);
        }
        assert_eq!(visitor.view.screen, Screen::Home);
    }
}

#[test]
fn back_on_the_way_into_a_room_stays_home() {
    let page = at_query("game=world&room=BCKMP");
    let mut visitor = Visitor::with(Profile::default(), page);
    assert_eq!((visitor.view.depth, &visitor.view.address), (1, &None));
    visitor.press(Action::SystemBack);
    assert_eq!((visitor.view.depth, visitor.view.address.as_deref()), (0, Some("game=world")));
}

#[test]
fn the_apps_page_reloaded_in_a_typed_challenge_fixes_no_seed() {
    let mut visitor = follow("game=catch");
    visitor.press(Screen::Today);
    visitor.send(Input::Challenge("5".into()));
    visitor.send(Input::Open(at_query("seed=5")));
    visitor.press(Action::Home);
    assert_ne!(play(&mut visitor, 0).code, "5");
}
