//! Which sentences are true of a build.

use profile::Language;
use serde::Serialize;
use ts_rs::TS;

use crate::facts::{AddressLog, Facts, Shell};
use crate::sentences::Texts;
use crate::{texts, updates};

/// All of it is plain text, and some may come from the player or the publisher.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Statement {
    pub title: &'static str,
    pub sections: Vec<Section>,
    /// The name of the counters' switch.
    pub switch: &'static str,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Section {
    pub topic: Topic,
    pub title: String,
    /// Each is one or more whole sentences.
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Summary,
    Counters,
    Progress,
    Portal,
    Server,
    Rooms,
    Boards,
    Updates,
    Contact,
}

impl Statement {
    pub fn of(facts: &Facts, language: Language) -> Self {
        let texts = texts::of(language);
        let all = [summary, counters, progress, portal, server, rooms, boards, contact];
        let sections = all.iter().filter_map(|section| section(facts, texts)).collect();
        Self { title: texts.title, sections, switch: texts.counts_switch }
    }

    /// For a desktop app, which asks for updates if it has an `address`.
    pub fn with_updates(mut self, address: Option<&str>, language: Language) -> Self {
        if address.is_some() {
            let [title, asks, shows, downloads] = updates::texts(language);
            let section = Section::new(Topic::Updates, title).say_of(address, asks).say(shows).say(downloads);
            let place = self.sections.iter().take_while(|section| section.topic != Topic::Contact).count();
            self.sections.insert(place, section);
        }
        self
    }
}

impl Section {
    fn new(topic: Topic, title: &str) -> Self {
        Self { topic, title: title.into(), lines: Vec::new() }
    }

    fn say(self, line: &str) -> Self {
        self.say_if(true, line)
    }

    fn say_if(self, is_true: bool, line: &str) -> Self {
        self.say_of(is_true.then_some(""), line)
    }

    /// Nothing is said without a value.
    fn say_of(mut self, value: Option<&str>, line: &str) -> Self {
        self.lines.extend(value.map(|value| line.replace("{0}", value)));
        self
    }

    fn say_days(self, days: Option<u32>, line: &str) -> Self {
        self.say_of(days.map(|days| days.to_string()).as_deref(), line)
    }
}

fn summary(facts: &Facts, texts: &Texts) -> Option<Section> {
    let is_alone = facts.portal().is_none() && !facts.reaches_a_server();
    let section = Section::new(Topic::Summary, texts.summary)
        .say(texts.asks_nothing)
        .say_if(facts.portal().is_none(), texts.no_ads)
        .say_if(!is_alone && facts.counters.is_none(), texts.no_counts)
        .say_if(is_alone, texts.sends_nothing)
        .say_if(is_alone, texts.site_sees_address);
    Some(section)
}

fn counters(facts: &Facts, texts: &Texts) -> Option<Section> {
    let counters = facts.counters?;
    let section = Section::new(Topic::Counters, texts.counts)
        .say_if(counters.is_refused, texts.counts_are_refused)
        .say_if(counters.is_off, texts.counts_are_off)
        .say(texts.counted)
        .say(texts.counted_too)
        .say_of(counters.address.filter(|_| facts.may_show_addresses()), texts.counts_go_to)
        .say(texts.counts_are_anonymous)
        .say_days(counters.days, texts.count_days)
        .say(texts.counts_remember)
        .say_if(!counters.is_refused && !counters.has_switch, texts.counts_can_stop);
    Some(section)
}

fn progress(facts: &Facts, texts: &Texts) -> Option<Section> {
    let section = Section::new(Topic::Progress, texts.progress).say(texts.keeps);
    Some(match facts.shell {
        Shell::Portal(portal) if portal.save.is_only_store => section.say_of(Some(&portal.name), texts.in_portal),
        Shell::Portal(_) | Shell::Browser => section.say(texts.in_browser),
        Shell::App { .. } => section.say(texts.in_app),
    })
}

fn portal(facts: &Facts, texts: &Texts) -> Option<Section> {
    let portal = facts.portal()?;
    let section = Section::new(Topic::Portal, &portal.name)
        .say_of(Some(&portal.name), texts.portal_policy)
        .say_if(portal.celebrates, texts.portal_celebrates)
        .say(texts.portal_ads)
        .say_if(!portal.save.is_only_store, texts.portal_cloud)
        .say_if(!portal.boards.is_empty(), texts.portal_boards)
        .say_if(portal.has_rooms && facts.has_rooms(), texts.portal_rooms);
    Some(section)
}

fn server(facts: &Facts, texts: &Texts) -> Option<Section> {
    let addresses = [facts.server.and_then(|it| it.address), facts.counters.and_then(|it| it.address)];
    let [address, counters_address] = addresses.map(|address| address.filter(|_| facts.may_show_addresses()));
    let page = address.or(counters_address).map(|address| [address, "/privacy"].concat());
    let section = Section::new(Topic::Server, texts.server)
        .say_if(facts.is_app(), texts.server_is_chosen)
        .say_of(address, texts.server_is)
        .say(texts.sees_address)
        .say(match facts.address_log {
            AddressLog::Unknown => texts.address_may_be_logged,
            AddressLog::Off => texts.address_is_not_kept,
            AddressLog::On => texts.address_is_logged,
        })
        .say_of(page.as_deref(), texts.server_says_more);
    facts.reaches_a_server().then_some(section)
}

fn rooms(facts: &Facts, texts: &Texts) -> Option<Section> {
    let namer = facts.portal().filter(|portal| portal.has_rooms).map(|portal| &*portal.name);
    let section = Section::new(Topic::Rooms, texts.rooms)
        .say(texts.room_gets)
        .say_of(namer, texts.room_gets_username)
        .say_if(matches!(facts.shell, Shell::App { can_host: true }), texts.hosting);
    facts.has_rooms().then_some(section)
}

fn boards(facts: &Facts, texts: &Texts) -> Option<Section> {
    let section = Section::new(Topic::Boards, texts.boards)
        .say(texts.boards_are_off)
        .say(texts.boards_keep)
        .say_days(facts.boards()?.days, texts.board_days)
        .say(texts.boards_removal);
    Some(section)
}

fn contact(facts: &Facts, texts: &Texts) -> Option<Section> {
    let section = Section::new(Topic::Contact, texts.contact)
        .say_of(facts.publisher.name, texts.published_by)
        .say_of(facts.publisher.contact, texts.write_to);
    (!section.lines.is_empty()).then_some(section)
}
