//! A stage's code in a link, in a field, and from a portal.

use super::*;

/// A visitor at each field that takes codes, who has sent it this text.
fn at_each_field(text: &str) -> [(Screen, Visitor); 3] {
    let fields = [
        (Screen::Workshop, Input::Workshop(WorkshopInput::Code(text.into()))),
        (Screen::Today, Input::Challenge(text.into())),
        (Screen::Friends, Input::Friends(FriendsInput::Join(text.into()))),
    ];
    fields.map(|(screen, input)| {
        let mut visitor = Visitor::with(Profile::default(), at_query("game=world"));
        visitor.visit(screen).send(input);
        (screen, visitor)
    })
}

#[test]
fn every_field_takes_a_code_however_it_is_dressed() {
    let code = gift(1).code();
    let (head, tail) = code.split_at(30);
    for (text, to_beat) in [
        (format!("Try my stage {code}."), None),
        (format!("> {head}\n> {tail}\n"), None),
        (format!("{} «{}» 12 345", "Очень длинное письмо. ".repeat(300), code.to_lowercase()), None),
        (format!("[12:30] Ann: https://example.org/?made={code}&beat=77!"), Some(77)),
        (format!("https://away.example/?to=https%3A%2F%2Fexample.org%2F%3Fmade%3D{code}%26beat%3D77"), Some(77)),
        (format!("{code} beat=77"), Some(77)),
        (format!("{code}\n🎯 1 234"), Some(1234)),
    ] {
        for (screen, visitor) in at_each_field(&text) {
            assert_eq!(visitor.view.screen, Screen::Made, "{screen:?}: {text}");
            assert_eq!((&visitor.made().share.as_ref().unwrap().code, visitor.made().to_beat), (&code, to_beat));
        }
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause_at_its_field_or_in_the_workshop() {
    let code = gift(1).code();
    let mut too_long = gift(1);
    too_long.stage.seconds = 61;
    let other = if code.as_bytes()[20] == b'A' { "B" } else { "A" };
    for (text, cause) in [
        (code[..40].to_owned(), Mistake::CodeCutShort),
        ([&code[..20], other, &code[21..]].concat(), Mistake::CodeAltered),
        (Made { rules: 9, ..gift(1) }.code(), Mistake::CodeNewer),
        (too_long.code(), Mistake::CodePastLimit),
        ("example.org/?made=E".into(), Mistake::NoCode),
    ] {
        let linked = (Screen::Workshop, Visitor::with(Profile::default(), at_query(&format!("?made={text}"))));
        for (screen, visitor) in at_each_field(&text).into_iter().chain([linked]) {
            assert_eq!((visitor.view.screen, visitor.cause()), (screen, mistake(cause)));
        }
    }
}

#[test]
fn the_workshops_field_takes_other_links_too_and_says_when_a_text_has_no_code() {
    let mut visitor = Visitor::at_shelves(Profile::default());
    visitor.press(WorkshopInput::Code("hello".into()));
    assert_eq!(visitor.cause(), mistake(Mistake::NoCode));
    visitor.press(WorkshopInput::Code("example.org/?game=flap&seed=5".into()));
    assert_eq!((visitor.view.game, visitor.home().challenge.is_some()), (GameId::Flap, true));
}

#[test]
fn an_answer_carries_the_friends_best_back_to_the_makers_own_card() {
    let (code, mut profile) = (gift(100).code(), cleared_up_to(10));
    profile.workshop.note_best(&code, false, 77, 7, 0);
    profile.workshop.note_best(&code, true, 99, 7, 0);
    let friend = Visitor::with(profile, at_query(&format!("?made={code}")));
    let answer = &friend.made().share.as_ref().unwrap().query;
    let maker = Visitor::with(with_shelves(1), at_query(answer));
    assert_eq!((maker.made().kind, maker.made().to_beat), (MadeKind::Own, Some(77)));
    assert_eq!(
        (friend.stages_kept(), maker.stages_kept(), maker.view.address.as_ref()),
        ((0, 1), (1, 1), Some(answer))
    );
}

#[test]
fn a_link_waits_on_the_card_for_the_workshops_code_unless_the_player_leaves() {
    for (leaves, screen) in [(false, Screen::Made), (true, Screen::Home)] {
        let mut visitor = Visitor::new();
        visitor.arcade.set_missing("workshop", true);
        visitor.send(Input::Open(at_query(&format!("?app-id=7&made={}", gift(1).code()))));
        assert_eq!((visitor.press(Action::Start), &visitor.view.address), (Screen::Made, &None));
        if leaves {
            visitor.press(Action::Back);
        }
        visitor.arcade.set_missing("workshop", false);
        visitor.send(Input::Loaded);
        assert_eq!((visitor.view.screen, matches!(visitor.view.content, Content::Made(_))), (screen, !leaves));
    }
}

#[test]
fn a_portals_payload_opens_a_card_if_it_has_a_code_and_the_player_is_at_home() {
    for (payload, is_playing, screen) in [
        (gift(1).code(), false, Screen::Made),
        ("spring-sale".into(), false, Screen::Home),
        (gift(1).code(), true, Screen::Playing),
    ] {
        let mut visitor = if is_playing { Visitor::playing() } else { Visitor::new() }.with_portal();
        assert_eq!((visitor.press(Input::Portal(PortalEvent::Payload(payload))), visitor.cause()), (screen, None));
    }
}
