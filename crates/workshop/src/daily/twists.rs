//! What makes one day's remix play differently from the next.

use games::catch::journey::stage::{Item, Mark, Night, Stage, Wind};

use super::casts::emoji;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Twist {
    Calm,
    Wind,
    Parcels,
    Night,
    Giants,
    Rockets,
    Clouds,
    Ice,
    Quickening,
    Jewels,
    Dynamite,
}

impl Twist {
    pub const ALL: [Self; 11] = [
        Self::Calm,
        Self::Wind,
        Self::Parcels,
        Self::Night,
        Self::Giants,
        Self::Rockets,
        Self::Clouds,
        Self::Ice,
        Self::Quickening,
        Self::Jewels,
        Self::Dynamite,
    ];

    /// For the first word of a name.
    pub fn adjectives(self) -> &'static [&'static str] {
        match self {
            Self::Calm => &["happy", "sunny", "cosy", "sweet"],
            Self::Wind => &["windy", "wild"],
            Self::Parcels => &["lucky", "silly"],
            Self::Night => &["starry", "spooky", "sleepy"],
            Self::Giants => &["giant", "royal"],
            Self::Rockets => &["speedy", "bouncy"],
            Self::Clouds => &["secret", "magic", "tricky"],
            Self::Ice => &["snowy", "shiny"],
            Self::Quickening => &["speedy", "dizzy"],
            Self::Jewels => &["golden", "shiny"],
            Self::Dynamite => &["wild", "brave"],
        }
    }

    /// What takes the `?` from this fruit in the wave of that index.
    pub fn item(self, fruit: Item, wave: usize) -> Item {
        let once_in = |waves: usize, character| if wave % waves == 1 { Item::plain(emoji(character)) } else { fruit };
        match self {
            Self::Calm | Self::Wind | Self::Quickening => fruit,
            Self::Parcels => once_in(4, "📦"),
            Self::Rockets => once_in(4, "🚀"),
            Self::Night => once_in(2, "🪲"),
            Self::Ice => once_in(2, "🧊"),
            Self::Dynamite => once_in(2, "🧨"),
            Self::Giants => Item { mark: Mark::Big, ..fruit },
            Self::Clouds => Item { is_clouded: true, ..fruit },
            Self::Jewels => Item { mark: Mark::Gold, ..Item::plain(emoji("💎")) },
        }
    }

    pub fn set_weather(self, stage: &mut Stage) {
        stage.wind = (self == Self::Wind).then_some(Wind { every: 6000, strength: 28 });
        stage.night = (self == Self::Night).then_some(Night { lit: 4500, dark: 3000 });
        stage.quicken = if self == Self::Quickening { 25 } else { 0 };
    }
}
