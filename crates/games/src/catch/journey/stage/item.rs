use serde::{Deserialize, Serialize};

/// Emoji with spaces between them, each with a mark or none before it: `🍓 *🍒 _ 💀`. An `_` leaves a gap.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Items(&'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub emoji: &'static str,
    pub role: Role,
    pub cover: Option<Cover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Fruit,
    /// Marked `*`.
    Gold,
    /// Marked `+`. It bursts into small ones.
    Big,
    Small,
    /// Marked `!`. If it gets away, that costs a heart.
    Friend,
    Spike,
    Dynamite,
    Parcel,
    Rocket,
    Snail,
    Firefly,
    Ice,
    Boss,
    /// Something of the boss's. Catching it hurts the boss, and letting it go heals it.
    Part,
}

/// It takes one tap to remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// Every 🥥 has one.
    Shell,
    /// Marked `~`. Nobody can tell what is inside.
    Cloud,
}

impl Items {
    pub fn iter(self) -> impl Iterator<Item = Option<Item>> {
        self.0.split(' ').map(|word| (word != "_").then(|| Item::read(word)))
    }
}

impl Item {
    fn read(word: &'static str) -> Self {
        let emoji = word.trim_start_matches(['~', '*', '+', '!']);
        let has = |mark| word.as_bytes().contains(&mark);
        let role = match emoji {
            "💀" | "☠️" | "💩" => Role::Spike,
            "🧨" => Role::Dynamite,
            "📦" => Role::Parcel,
            "🚀" => Role::Rocket,
            "🐌" => Role::Snail,
            "🪲" => Role::Firefly,
            "🧊" => Role::Ice,
            _ if has(b'*') => Role::Gold,
            _ if has(b'+') => Role::Big,
            _ if has(b'!') => Role::Friend,
            _ => Role::Fruit,
        };
        let cover = if has(b'~') { Some(Cover::Cloud) } else { (emoji == "🥥").then_some(Cover::Shell) };
        Self { emoji, role, cover }
    }
}

impl Role {
    pub fn is_bonus(self) -> bool {
        matches!(self, Self::Dynamite | Self::Parcel | Self::Rocket | Self::Snail | Self::Firefly | Self::Ice)
    }
}
