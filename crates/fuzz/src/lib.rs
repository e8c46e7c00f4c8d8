//! What the fuzzer does with its bytes. Whatever a decoder accepts is then used, as the game would use it.

mod answer;
mod batch;
mod export;
mod network;
mod page;
mod player;
mod profile;
mod replay;
mod request;
mod site;
mod stage;
mod storage;
#[cfg(test)]
mod tests;
mod text;

pub struct Decoder {
    pub name: &'static str,
    /// Returns whether the bytes were accepted, and panics on a fault.
    pub exercise: fn(&[u8]) -> bool,
    /// Good inputs to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
}

/// `cargo xtask fuzz` asks the program for these.
pub const DECODERS: &[Decoder] = &[
    Decoder { name: "replay", exercise: replay::exercise, samples: replay::samples },
    Decoder { name: "profile", exercise: profile::exercise, samples: profile::samples },
    Decoder { name: "network", exercise: network::exercise, samples: network::samples },
    Decoder { name: "request", exercise: request::exercise, samples: request::samples },
    Decoder { name: "answer", exercise: answer::exercise, samples: answer::samples },
    Decoder { name: "stage", exercise: stage::exercise, samples: stage::samples },
    Decoder { name: "batch", exercise: batch::exercise, samples: batch::samples },
    Decoder { name: "text", exercise: text::exercise, samples: text::samples },
    Decoder { name: "page", exercise: page::exercise, samples: page::samples },
    Decoder { name: "storage", exercise: storage::exercise, samples: storage::samples },
    Decoder { name: "site", exercise: site::exercise, samples: site::samples },
    Decoder { name: "export", exercise: export::exercise, samples: export::samples },
];
