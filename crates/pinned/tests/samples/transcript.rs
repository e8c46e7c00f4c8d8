//! Reads tests/pinned/v1/protocol/: what crossed the sockets between the released client and the released server.
//!
//! | Line | Meaning |
//! |---|---|
//! | `flags …` | the server's command line |
//! | `client-only` | the session cannot be played against a live server; a comment says why |
//! | `stop` | the server was told to shut down |
//! | `a open` | player `a` opened a socket |
//! | `a > HEX` | their client sent this |
//! | `a ! HEX` | they sent this, which the client never would |
//! | `a < HEX` | the server sent this |
//! | `a stall` | they read nothing until the server gave up on them |
//! | `a drop` | the socket broke |
//! | `a closed CODE REASON` | the server closed it |
//! | `a state …` | what their client then held |

use std::fs;

use crate::{hex, sample};

pub struct Transcript {
    pub name: String,
    pub flags: Vec<String>,
    pub is_client_only: bool,
    /// Each with its player. [`Step::Stop`] has none.
    pub steps: Vec<(String, Step)>,
}

pub enum Step {
    Stop,
    Open,
    Sent(Vec<u8>),
    Forged(Vec<u8>),
    Received(Vec<u8>),
    Stall,
    Drop,
    Closed(u16, String),
    State(String),
}

impl Transcript {
    pub fn all() -> Vec<Self> {
        let files = fs::read_dir(sample("pinned/v1/protocol")).unwrap().map(Result::unwrap);
        let read = |file: fs::DirEntry| {
            Self::parse(file.file_name().into_string().unwrap(), &fs::read_to_string(file.path()).unwrap())
        };
        files.map(read).collect()
    }

    /// Those of every transcript.
    pub fn all_steps() -> impl Iterator<Item = Step> {
        Self::all().into_iter().flat_map(|transcript| transcript.steps).map(|(_, step)| step)
    }

    fn parse(name: String, text: &str) -> Self {
        let mut transcript = Self { name, flags: Vec::new(), is_client_only: false, steps: Vec::new() };
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            match Vec::from_iter(line.split(' ')).as_slice() {
                ["flags", flags @ ..] => transcript.flags = flags.iter().map(ToString::to_string).collect(),
                ["client-only"] => transcript.is_client_only = true,
                ["stop"] => transcript.steps.push((String::new(), Step::Stop)),
                [player, words @ ..] => transcript.steps.push((player.to_string(), Step::parse(words))),
                [] => {}
            }
        }
        transcript
    }
}

impl Step {
    fn parse(words: &[&str]) -> Self {
        match words {
            ["open"] => Self::Open,
            [">", bytes] => Self::Sent(hex::decode(bytes)),
            ["!", bytes] => Self::Forged(hex::decode(bytes)),
            ["<", bytes] => Self::Received(hex::decode(bytes)),
            ["stall"] => Self::Stall,
            ["drop"] => Self::Drop,
            ["closed", code, reason @ ..] => Self::Closed(code.parse().unwrap(), reason.join(" ")),
            ["state", state @ ..] => Self::State(state.join(" ")),
            _ => panic!("not a step: {words:?}"),
        }
    }
}
