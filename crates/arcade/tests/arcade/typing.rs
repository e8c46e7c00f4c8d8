//! Seeds, results, room codes and addresses, as people really type and paste them.

use net::protocol::{Farewell, Hello, JoinRequest};
use net::{Heard, Wire};

use super::*;

fn visitor_on(game: &str, menu: Screen) -> Visitor {
    let page = Page { query: format!("game={game}"), server: Some("ws://test/ws".into()), ..Page::default() };
    let mut visitor = Visitor::with(Profile::default(), page);
    visitor.press(menu);
    visitor
}

fn mistake(visitor: &Visitor) -> Option<Mistake> {
    if let Some(Cause::Typed(mistake)) = visitor.cause() { Some(mistake) } else { None }
}

/// The address of what Catch's seed box makes of a text.
fn seed_box(text: &str) -> Result<String, Mistake> {
    let mut visitor = visitor_on("catch", Screen::Today);
    visitor.send(Input::Challenge(text.into()));
    assert_eq!(visitor.view.screen == Screen::Today, mistake(&visitor).is_some(), "{text}");
    mistake(&visitor).map_or_else(|| Ok(visitor.view.address.unwrap()), Err)
}

/// Lets the socket open, and returns the room that the arcade asks for.
fn asked_room(visitor: &mut Visitor) -> String {
    visitor.arcade.hear(Heard::Opened);
    visitor.wait(1.0);
    let asked = visitor.commands.drain(..).find_map(|command| match command {
        ShellCommand::Wire(Wire::Send(bytes)) => Hello::decode(&bytes).ok(),
        _ => None,
    });
    let Some(Hello { request: JoinRequest::Room(code), .. }) = asked else { panic!("asked for {asked:?}") };
    code.to_string()
}

fn room_box(text: &str) -> Result<String, Mistake> {
    let mut visitor = visitor_on("world", Screen::Friends);
    visitor.send(Input::Friends(FriendsInput::Join(text.into())));
    assert_eq!(visitor.view.screen == Screen::Friends, mistake(&visitor).is_some(), "{text}");
    mistake(&visitor).map_or_else(|| Ok(asked_room(&mut visitor)), Err)
}

#[test]
fn a_seed_is_read_however_it_is_dressed() {
    for text in [
        "123456",
        " 123456\n",
        "123 456",
        "123,456",
        "123.456",
        "123'456",
        "123-456",
        "12 34 56",
        "#123456",
        "«123456».",
        "*123456*",
        "0123456",
        "123456V1",
        "try 123456, it's fun!",
        "Seed: 123 456",
        "Seed-123456",
        "seed123456",
        "[27.12.2026 10:15] Sam: 123456",
        "[123456]",
        "seed 12 34 56",
        "No123456",
        "I crushed it, seed 123456",
        "world record ⚡ seed 123456",
        "123456 is the seed",
        "[12:30] Sam: seed - 123456 12:31",
        "Код игры 123456, у меня 3 уровень",
        "https://example.org/?game=catch&seed=123456).",
        "https://example.org/?seed=123456&amp;utm=7",
        "https://away.example/?to=https%3A%2F%2Fexample.org%2F%3Fgame%3Dcatch%26seed%3D123456&id=4",
    ] {
        assert_eq!(seed_box(text).as_deref(), Ok("game=catch&seed=123456"), "{text}");
    }
    assert_eq!(seed_box("4,294,967,295").as_deref(), Ok("game=catch&seed=4294967295"));
}

#[test]
fn what_is_not_one_seed_is_refused_with_its_cause() {
    use Mistake::*;
    for (text, mistake) in [
        ("", NoSeed),
        ("hello", NoSeed),
        ("12k", NoSeed),
        ("12к", NoSeed),
        ("l23456", NoSeed),
        ("BCKM2", NoSeed),
        ("123456 is the seed, I got 40", SeveralSeeds),
        ("Try this seed, I got 40 on it: 123456", SeveralSeeds),
        ("Сидел час, набрал 40, попробуй 123456", SeveralSeeds),
        ("12.5", Fraction),
        ("0,500", Fraction),
        ("1,234.5", Fraction),
        ("-5", Negative),
        ("seed −5", Negative),
        ("4294967296", SeedTooLarge),
        ("99999999999999999999999", SeedTooLarge),
        ("12 or 34", SeveralSeeds),
        ("12O456", NoSeed),
        (&"1".repeat(5000), TooLong),
    ] {
        assert_eq!(seed_box(text), Err(mistake), "{text}");
    }
}

#[test]
fn a_pasted_result_leads_to_its_own_mode_with_its_score_to_beat() {
    for (text, address) in [
        ("🍓 Emoji Arcade: Catch 🎯 1,234 🍇 4/51 🌱 Seed 77", "game=catch&beat=1234&seed=77"),
        ("🐤 Emoji Arcade: Flap📅 2027-03-01 🔥2🎯 12 🥉🌱 Seed 77", "game=flap&beat=12&seed=77"),
        (
            "⚡ Эмодзи-аркада: Лови! · Спринт\n🎯 1 500 🏅 B 🔗 31\n🌱 Код игры 77",
            "game=catch&mode=rush&beat=1500&seed=77",
        ),
        ("Эмодзи-аркада: Лети! 12 Код игры 77", "game=flap&seed=77"),
        ("🌳 World 🎯 300 🌱 Seed 77http://a.example/?game=world&seed=77", "game=world&beat=300&seed=77"),
        ("🥳 Emoji Arcade: World · Party\n🎯 14 🥈\n🌱 Seed 77", "game=world&mode=party&beat=14&seed=77"),
        ("Эмодзи-аркада: Поляна · Турнир 14 Код игры 77", "game=world&mode=party&seed=77"),
        ("flap 77", "game=flap&seed=77"),
        ("🧭 Emoji Arcade: Flap · Trek\n🎯 31 🚩 4 ⭐ 5\n🌱 Seed 77", "game=flap&mode=trek&beat=31&seed=77"),
        ("Эмодзи-аркада: Лети! · Перелёт 31 Код игры 77", "game=flap&mode=trek&seed=77"),
        ("a.example/?game=catch&mode=rush&beat=8&seed=77", "game=catch&mode=rush&beat=8&seed=77"),
    ] {
        assert_eq!(seed_box(text).as_deref(), Ok(address), "{text}");
    }
}

#[test]
fn a_room_code_is_read_however_it_is_dressed() {
    for text in [
        "bckmp",
        "B C K M P",
        "BCK-MP",
        "«BCKMP»!",
        "ВСКМР",
        "вCкMр",
        "исльз",
        "Room BCKMP",
        "BCKMP https://portal.example/games/app/1",
        "комната Павла BCKMP",
        "код исльз",
        "code: BCK MP",
        "Привет! Заходи, комната ВСКМР, жду",
        "come and play in BCKMP tonight",
        "🌳 Emoji Arcade: World 🎯 23456 💫 2 Room BCKMP",
        "(https://example.org/?game=world&room=BCKMP).",
        "https://away.example/?to=example.org%2F%3Fgame%3Dworld%26room%3DBCKMP",
    ] {
        assert_eq!(room_box(text).as_deref(), Ok("BCKMP"), "{text}");
    }
}

#[test]
fn what_is_not_one_room_code_is_refused_with_its_cause() {
    use Mistake::*;
    for (text, mistake) in [
        ("BCKM", CodeLength),
        ("BCKMPP", CodeLength),
        ("https://example.org/?game=world", CodeLength),
        ("BCK0P", CodeSign { sign: '0' }),
        ("room BAKMP", CodeSign { sign: 'a' }),
        ("BCKMP or BCKMQ", SeveralCodes),
    ] {
        assert_eq!(room_box(text), Err(mistake), "{text}");
    }
}

#[test]
fn russian_letters_are_tried_by_their_looks_and_then_by_their_keys_and_a_wrong_code_leaves_friends_open() {
    let mut visitor = visitor_on("world", Screen::Friends);
    visitor.send(Input::Friends(FriendsInput::Join("ВСКМР".into())));
    for code in ["BCKMP", "DCRVH"] {
        assert_eq!(asked_room(&mut visitor), code);
        visitor.arcade.hear(Heard::Closed(Farewell::NoSuchRoom.code()));
        visitor.wait(1.0);
    }
    assert_eq!((visitor.view.screen, visitor.notice()), (Screen::Friends, Some(Notice::NoSuchRoom)));
}

#[test]
fn each_box_takes_a_link_that_was_meant_for_the_other() {
    let mut invited = visitor_on("catch", Screen::Today);
    invited.send(Input::Challenge("https://example.org/?game=world&room=BCKMP".into()));
    assert_eq!((asked_room(&mut invited), invited.view.game), ("BCKMP".into(), GameId::World));

    let mut challenged = visitor_on("world", Screen::Friends);
    challenged.send(Input::Friends(FriendsInput::Join("https://example.org/?game=flap&seed=7".into())));
    assert_eq!((challenged.view.screen, challenged.view.address.as_deref()), (Screen::Home, Some("game=flap&seed=7")));
}

#[test]
fn a_servers_address_is_read_however_it_is_dressed() {
    let read = |text: &str| {
        let mut visitor = visitor_on("world", Screen::Settings);
        visitor.send(Input::Settings(SettingsInput::Server(text.into())));
        (visitor.settings().server.clone(), visitor.notice())
    };
    for text in [
        "192.168.1.20:8080.",
        "Hi. Use <192.168.1.20:8080>",
        "192. 168. 1. 20: 8080",
        "192,168,1,20:8080",
        "192ю168ю1ю20Ж8080",
    ] {
        assert_eq!(read(text), ("192.168.1.20:8080".into(), None), "{text}");
    }
    assert_eq!(read("192.168.1.20 8080"), (String::new(), Some(Notice::BadAddress)));
}
