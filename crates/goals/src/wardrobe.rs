//! The things that a player can earn and wear. An item is only a name here: the page draws it, and no rule reads it.

use games::GameId;
use games::flap::classic::Medal;
use profile::{Moment, Profile};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, PartialEq, Eq)]
pub struct Item {
    /// Profiles and rooms carry it, so it never changes.
    pub id: &'static str,
    pub slot: Slot,
    pub source: Source,
}

/// One item is worn in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    Bird,
    Trail,
    Outfit,
    Stamp,
    Bubble,
    Burst,
    Hat,
}

/// How an item is earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
#[ts(rename = "ItemSource")]
pub enum Source {
    Start,
    /// As the prize of a rank. It is this one unless `prizes.rs` finds another.
    Rank(u8),
    /// This many good catches in all of Catch.
    Fed(u32),
    /// By the number of its stage.
    Boss(u32),
    /// In Classic Flap.
    Medal(Medal),
    /// This many days with a daily played, in a row or not.
    Days(u32),
    GoldDailies(u32),
    /// Every sticker.
    Album,
    /// This many in all of Party.
    PowerUps(u32),
    Goals(u32),
    Flags(u32),
    /// This many matches at one device.
    Matches(u32),
}

/// The id of the item in each slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Worn {
    pub bird: &'static str,
    pub trail: &'static str,
    pub outfit: &'static str,
    pub stamp: &'static str,
    pub bubble: &'static str,
    pub burst: &'static str,
    pub hat: &'static str,
}

/// The first of each slot is its default.
pub static ITEMS: &[Item] = &[
    item("bird-plain", Slot::Bird, Source::Start),
    item("trail-plain", Slot::Trail, Source::Start),
    item("outfit-plain", Slot::Outfit, Source::Start),
    item("stamp-plain", Slot::Stamp, Source::Start),
    item("bubble-plain", Slot::Bubble, Source::Start),
    item("burst-plain", Slot::Burst, Source::Start),
    item("hat-plain", Slot::Hat, Source::Start),
    item("bubble-kitten", Slot::Bubble, Source::Rank(2)),
    item("burst-confetti", Slot::Burst, Source::Rank(3)),
    item("bird-pig", Slot::Bird, Source::Rank(4)),
    item("outfit-pirate", Slot::Outfit, Source::Rank(5)),
    item("bubble-frog", Slot::Bubble, Source::Rank(6)),
    item("trail-hearts", Slot::Trail, Source::Rank(7)),
    item("burst-hearts", Slot::Burst, Source::Rank(8)),
    item("stamp-cookie", Slot::Stamp, Source::Rank(9)),
    item("bird-owl", Slot::Bird, Source::Rank(10)),
    item("bubble-bunny", Slot::Bubble, Source::Rank(11)),
    item("outfit-wizard", Slot::Outfit, Source::Rank(12)),
    item("burst-flowers", Slot::Burst, Source::Rank(13)),
    item("trail-bubbles", Slot::Trail, Source::Rank(14)),
    item("bird-doughnut", Slot::Bird, Source::Rank(15)),
    item("bubble-balloon", Slot::Bubble, Source::Rank(16)),
    item("stamp-wreath", Slot::Stamp, Source::Rank(17)),
    item("outfit-dino", Slot::Outfit, Source::Rank(18)),
    item("burst-pixels", Slot::Burst, Source::Rank(19)),
    item("trail-notes", Slot::Trail, Source::Rank(20)),
    item("bird-fox", Slot::Bird, Source::Rank(21)),
    item("bubble-panda", Slot::Bubble, Source::Rank(22)),
    item("outfit-viking", Slot::Outfit, Source::Rank(23)),
    item("stamp-pond", Slot::Stamp, Source::Rank(24)),
    item("burst-butterflies", Slot::Burst, Source::Rank(25)),
    item("trail-lightning", Slot::Trail, Source::Rank(26)),
    item("bubble-wings", Slot::Bubble, Source::Rank(27)),
    item("outfit-ninja", Slot::Outfit, Source::Rank(28)),
    item("stamp-neon", Slot::Stamp, Source::Rank(29)),
    item("burst-lightning", Slot::Burst, Source::Rank(30)),
    item("bird-unicorn", Slot::Bird, Source::Rank(31)),
    item("trail-rainbow", Slot::Trail, Source::Rank(32)),
    item("bird-dragon", Slot::Bird, Source::Rank(33)),
    item("bird-bee", Slot::Bird, Source::Boss(10)),
    item("bubble-fish", Slot::Bubble, Source::Boss(20)),
    item("outfit-chef", Slot::Outfit, Source::Boss(30)),
    item("outfit-knight", Slot::Outfit, Source::Boss(40)),
    item("burst-snow", Slot::Burst, Source::Boss(50)),
    item("bird-saucer", Slot::Bird, Source::Boss(60)),
    item("trail-leaves", Slot::Trail, Source::Medal(Medal::Bronze)),
    item("bird-penguin", Slot::Bird, Source::Medal(Medal::Silver)),
    item("trail-fire", Slot::Trail, Source::Medal(Medal::Gold)),
    item("bird-whale", Slot::Bird, Source::Medal(Medal::Platinum)),
    item("stamp-postage", Slot::Stamp, Source::Days(2)),
    item("bubble-jelly", Slot::Bubble, Source::Days(5)),
    item("trail-snow", Slot::Trail, Source::Days(10)),
    item("burst-sweets", Slot::Burst, Source::Days(20)),
    item("outfit-astronaut", Slot::Outfit, Source::Days(40)),
    item("stamp-seal", Slot::Stamp, Source::GoldDailies(1)),
    item("bubble-planet", Slot::Bubble, Source::GoldDailies(10)),
    item("burst-fireworks", Slot::Burst, Source::Album),
    item("outfit-hero", Slot::Outfit, Source::PowerUps(10)),
    item("outfit-footballer", Slot::Outfit, Source::Goals(40)),
    item("outfit-racer", Slot::Outfit, Source::Flags(100)),
    item("trail-confetti", Slot::Trail, Source::Matches(3)),
    item("hat-party", Slot::Hat, Source::Fed(50)),
    item("hat-straw", Slot::Hat, Source::Fed(250)),
    item("hat-bobble", Slot::Hat, Source::Fed(600)),
    item("hat-chef", Slot::Hat, Source::Fed(1200)),
    item("hat-pirate", Slot::Hat, Source::Fed(2500)),
    item("hat-headphones", Slot::Hat, Source::Fed(5000)),
    item("hat-wizard", Slot::Hat, Source::Fed(10_000)),
    item("hat-crown", Slot::Hat, Source::Fed(20_000)),
];

const fn item(id: &'static str, slot: Slot, source: Source) -> Item {
    Item { id, slot, source }
}

impl Item {
    pub fn named(id: &str) -> Option<&'static Self> {
        ITEMS.iter().find(|item| item.id == id)
    }

    pub fn put_on(&self, profile: &mut Profile, now: Moment) {
        profile.goals.wear(self.slot.name(), self.id, now);
        profile.goals.note_item_seen(self.id);
    }
}

impl Slot {
    pub fn worn(self, profile: &Profile) -> &'static Item {
        self.item(profile.goals.worn(self.name()).unwrap_or_default().as_bytes())
    }

    /// The default stands in for an item that this build lacks, or has in another slot.
    pub fn item(self, id: &[u8]) -> &'static Item {
        let mut items = ITEMS.iter().filter(|item| item.slot == self);
        let chosen = items.clone().find(|item| item.id.as_bytes() == id);
        chosen.or_else(|| items.next()).expect("every slot has a default")
    }

    /// Where its items are seen most.
    pub fn game(self) -> GameId {
        match self {
            Self::Hat | Self::Bubble | Self::Burst => GameId::Catch,
            Self::Bird | Self::Trail => GameId::Flap,
            Self::Outfit | Self::Stamp => GameId::World,
        }
    }

    /// Its key in the profile.
    fn name(self) -> &'static str {
        ["bird", "trail", "outfit", "stamp", "bubble", "burst", "hat"][self as usize]
    }
}

impl Worn {
    pub fn of(profile: &Profile) -> Self {
        let id = |slot: Slot| slot.worn(profile).id;
        Self {
            bird: id(Slot::Bird),
            trail: id(Slot::Trail),
            outfit: id(Slot::Outfit),
            stamp: id(Slot::Stamp),
            bubble: id(Slot::Bubble),
            burst: id(Slot::Burst),
            hat: id(Slot::Hat),
        }
    }
}
