use std::fmt;
use std::ops::{Deref, DerefMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::palette::{Emoji, Role};

/// `None` leaves a gap. They are written, and serialised, with spaces between them and `_` for a gap: `🍓 *🍒 _ 💀`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Items(pub Vec<Option<Item>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub emoji: Emoji,
    /// A spike or a bonus ignores it.
    pub mark: Mark,
    /// Written `~`, before any mark.
    pub is_clouded: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ItemMark")]
pub enum Mark {
    #[default]
    Plain,
    /// Written `*`.
    Gold,
    /// Written `+`.
    Big,
    /// Written `!`.
    Friend,
}

/// It takes one tap to remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// Every 🥥 has one.
    Shell,
    /// Nobody can tell what is inside.
    Cloud,
}

impl Mark {
    /// Codes store a mark's place here.
    pub const ALL: [Self; 4] = [Self::Plain, Self::Gold, Self::Big, Self::Friend];

    fn sign(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Gold => "*",
            Self::Big => "+",
            Self::Friend => "!",
        }
    }
}

impl Item {
    pub fn plain(emoji: Emoji) -> Self {
        Self { emoji, mark: Mark::Plain, is_clouded: false }
    }

    pub fn role(self) -> Role {
        match (self.emoji.role(), self.mark) {
            (Role::Fruit, Mark::Gold) => Role::Gold,
            (Role::Fruit, Mark::Big) => Role::Big,
            (Role::Fruit, Mark::Friend) => Role::Friend,
            (role, _) => role,
        }
    }

    pub fn cover(self) -> Option<Cover> {
        if self.is_clouded { Some(Cover::Cloud) } else { (self.emoji.character() == "🥥").then_some(Cover::Shell) }
    }
}

impl Items {
    /// Without the gaps.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.iter().copied().flatten()
    }
}

impl Deref for Items {
    type Target = Vec<Option<Item>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Items {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<T: Into<Option<Item>>> FromIterator<T> for Items {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().map(Into::into).collect())
    }
}

impl FromStr for Item {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let marked = word.strip_prefix('~').unwrap_or(word);
        let mark = Mark::ALL.into_iter().rfind(|mark| marked.starts_with(mark.sign())).unwrap_or_default();
        Ok(Self { emoji: marked[mark.sign().len()..].parse()?, mark, is_clouded: marked != word })
    }
}

impl FromStr for Items {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split(' ').map(|word| (word != "_").then(|| word.parse::<Item>()).transpose()).collect()
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", if self.is_clouded { "~" } else { "" }, self.mark.sign(), self.emoji)
    }
}

impl fmt::Display for Items {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.iter().map(|item| item.map_or("_".into(), |item| item.to_string()));
        f.write_str(&Vec::from_iter(words).join(" "))
    }
}

impl TryFrom<String> for Items {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Items> for String {
    fn from(items: Items) -> Self {
        items.to_string()
    }
}
