//! A link or a file, as the system has handed it over.

use replay::{Replay, ReplayError};
use serde::Serialize;
use ts_rs::TS;

use crate::notice::Notice;
use crate::typed::{self, Mistake, SCHEME};

/// In bytes. A link to the largest made stage has under 1,000.
const LONGEST_LINK: usize = 4000;
/// In characters. Any more of a file's name would not fit the card.
const LONGEST_NAME: usize = 60;
/// What a sentence, a messenger or a system may put around a link.
const WRAPPING: &str = " \t\r\n/\\.,:;!?()[]<>\"'`*«»“”„’…";

pub struct Arrival(pub(super) Result<Content, ArrivalTrouble>);

pub(super) enum Content {
    /// Only a room's link has a use for its server.
    Link {
        server: Option<String>,
        query: String,
    },
    Replay(Replay),
}

/// Why a shell could not read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FileTrouble {
    Missing,
    Folder,
    Unreadable,
}

/// Why a link or a file leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ArrivalTrouble {
    /// The link names no game, stage or room that this version has.
    Nowhere,
    Mistaken {
        mistake: Mistake,
    },
    BadServer,
    /// It is for a room, and neither it nor the settings name a server.
    Serverless,
    Unread {
        name: String,
        why: FileTrouble,
    },
    Refused {
        name: String,
        why: Notice,
    },
}

impl From<Mistake> for ArrivalTrouble {
    fn from(mistake: Mistake) -> Self {
        Self::Mistaken { mistake }
    }
}

impl Arrival {
    /// A shell need read no more of a file than this.
    pub const MOST_READ: u64 = replay::LARGEST_FILE as u64 + 1;

    /// `None` unless the text is a link of ours or of the web, and so may be a file's path.
    pub fn link(text: &str) -> Option<Self> {
        let is_wrapping = |sign| WRAPPING.contains(sign);
        let (scheme, rest) = text.trim_start_matches(is_wrapping).split_once(':')?;
        [SCHEME, "https", "http"].iter().find(|known| scheme.eq_ignore_ascii_case(known))?;
        let (server, rest) = (
            typed::server_in_link(text.trim_start_matches(is_wrapping)),
            rest.trim_start_matches('/').trim_end_matches(is_wrapping),
        );
        let with = |query: &str| Ok(Content::Link { server: server.map(Into::into), query: query.into() });
        Some(Self(match rest.split_once('?') {
            _ if text.len() > LONGEST_LINK => Err(Mistake::TooLong.into()),
            Some((_, query)) => with(query),
            None if rest.contains('=') => with(rest),
            None if rest.is_empty() || server.is_some() => with(""),
            None => Err(ArrivalTrouble::Nowhere),
        }))
    }

    /// It plays the replay through to check it, so call it away from the input path.
    pub fn file(name: &str, bytes: Result<Vec<u8>, FileTrouble>) -> Self {
        let name = shortened(name);
        let check = |bytes: &[u8]| -> Result<_, ReplayError> {
            let replay = Replay::decode(bytes)?;
            replay.verify().map(|()| Content::Replay(replay))
        };
        Self(match bytes {
            Ok(bytes) => check(&bytes).map_err(|error| ArrivalTrouble::Refused { name, why: error.into() }),
            Err(why) => Err(ArrivalTrouble::Unread { name, why }),
        })
    }

    /// Of several that have come together, only one can be shown: the first with no trouble so far, or else the first.
    pub fn choose(mut several: impl Iterator<Item = Self>) -> Option<Self> {
        let first = several.next()?;
        Some(if first.0.is_ok() { first } else { several.find(|other| other.0.is_ok()).unwrap_or(first) })
    }
}

fn shortened(name: &str) -> String {
    let mut signs = name.chars().filter(|sign| !sign.is_control());
    let start = String::from_iter(signs.by_ref().take(LONGEST_NAME));
    if signs.next().is_some() { start + "…" } else { start }
}
