use portals::Description;
use profile::Language;

use crate::*;

const NOBODY: Publisher = Publisher { name: None, contact: None };

fn topics(facts: Facts) -> Vec<Topic> {
    let statement = Statement::of(&Facts { publisher: NOBODY, ..facts }, Language::En);
    statement.sections.iter().map(|section| section.topic).collect()
}

fn lines(facts: Facts, language: Language) -> Vec<String> {
    Statement::of(&facts, language).sections.into_iter().flat_map(|section| section.lines).collect()
}

fn says(facts: Facts, words: &str) -> bool {
    lines(facts, Language::En).iter().any(|line| line.contains(words))
}

#[test]
fn only_a_build_that_can_reach_nobody_says_that_it_sends_nothing() {
    let alone = Facts::default();
    assert_eq!(topics(alone), [Topic::Summary, Topic::Progress]);
    assert!(says(alone, "sends nothing"));
    for facts in [
        Facts { server: Some(Server::default()), ..alone },
        Facts { counters: Some(Counters::default()), ..alone },
        Facts { shell: Shell::App { can_host: false }, ..alone },
        Facts { shell: Shell::Portal(&portals::yandex()), ..alone },
    ] {
        assert!(!says(facts, "sends nothing"), "{facts:?}");
        assert_eq!(says(facts, "sends no statistics"), facts.counters.is_none(), "{facts:?}");
        assert_eq!(says(facts, "no ads"), !matches!(facts.shell, Shell::Portal(_)), "{facts:?}");
    }
}

#[test]
fn counters_alone_still_show_a_server_the_players_address() {
    let facts = Facts { counters: Some(Counters::default()), ..Facts::default() };
    assert_eq!(topics(facts), [Topic::Summary, Topic::Counters, Topic::Progress, Topic::Server]);
}

#[test]
fn the_app_tells_of_rooms_and_boards_before_a_server_is_chosen() {
    let app = |can_host| Facts { shell: Shell::App { can_host }, ..Facts::default() };
    assert_eq!(topics(app(true)), [Topic::Summary, Topic::Progress, Topic::Server, Topic::Rooms, Topic::Boards]);
    assert_eq!([true, false].map(|can_host| says(app(can_host), "While you host")), [true, false]);
}

#[test]
fn a_portal_hears_of_rooms_only_if_it_joins_them_and_there_is_a_server() {
    for (has_rooms, server) in [(true, None), (false, Some(Server::default())), (true, Some(Server::default()))] {
        let portal = Description { has_rooms, ..portals::crazy_games() };
        let facts = Facts { shell: Shell::Portal(&portal), server, ..Facts::default() };
        let is_told = has_rooms && server.is_some();
        assert_eq!([says(facts, "code of the online room"), says(facts, "your name on CrazyGames")], [is_told; 2]);
    }
}

#[test]
fn a_portal_that_celebrates_is_told_of_successes() {
    for celebrates in [true, false] {
        let portal = Description { celebrates, ..portals::crazy_games() };
        assert_eq!(says(Facts { shell: Shell::Portal(&portal), ..Facts::default() }, "especially well"), celebrates);
    }
}

#[test]
fn every_language_gives_each_value_where_english_does() {
    let values = ["rooms.example", "counts.example", "123", "456", "CrazyGames", "Somebody", "mail@example"];
    let portal = Description { allows_links: true, ..portals::crazy_games() };
    let facts = Facts {
        shell: Shell::Portal(&portal),
        server: Some(Server { address: Some(values[0]), boards: Some(Boards { days: Some(123) }) }),
        counters: Some(Counters { address: Some(values[1]), days: Some(456), ..Counters::default() }),
        address_log: AddressLog::Unknown,
        publisher: Publisher { name: Some(values[5]), contact: Some(values[6]) },
    };
    let places =
        |language| Vec::from_iter(lines(facts, language).iter().map(|line| values.map(|it| line.contains(it))));
    assert!(values.iter().all(|value| says(facts, value)));
    for language in Language::ALL {
        assert_eq!(places(language), places(Language::En), "{language:?}");
    }
}

#[test]
fn every_language_names_where_updates_are_asked_for_before_it_says_whom_to_write_to() {
    let facts = Facts { publisher: Publisher { name: Some("Somebody"), contact: None }, ..Facts::default() };
    for language in Language::ALL {
        let statement = Statement::of(&facts, language).with_updates(Some("updates.example"), language);
        let [.., updates, contact] = &statement.sections[..] else { panic!("{language:?} has too few sections") };
        assert!(updates.lines[0].contains("updates.example") && contact.topic == Topic::Contact, "{language:?}");
    }
}
