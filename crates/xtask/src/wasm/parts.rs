//! The parts of the engine that the web page fetches only when their game, their mode or the boards are wanted.

/// A part takes all the code and constants that can be reached only through its entries and cabinets.
///
/// Names are written without their modules. Each must be one that the arcade uses only after it has checked
/// `Environment::lacks`, or on a value that an entry has made.
pub struct Part {
    /// `boards`, or its mode's `Mode::key`. The part of a game's original mode is fetched for the game's other modes too.
    pub key: &'static str,
    /// Functions, which need `#[inline(never)]` unless they are called through a pointer.
    pub entries: &'static [&'static str],
    /// Types that are used as a `dyn Cabinet`.
    pub cabinets: &'static [&'static str],
}

pub const PARTS: &[Part] = &[
    Part {
        key: "catch-rush",
        entries: &["<RushCabinet>::new", "<RushCabinet>::playback", "play_tape::<Rush>"],
        cabinets: &["RushCabinet"],
    },
    Part {
        key: "catch-journey",
        entries: &["<JourneyCabinet>::new", "<JourneyCabinet>::playback", "play_tape::<Journey>"],
        cabinets: &["JourneyCabinet"],
    },
    Part {
        key: "flap",
        entries: &["<FlapCabinet>::new", "<FlapCabinet>::playback", "play_tape::<Flap>"],
        cabinets: &["FlapCabinet"],
    },
    Part {
        key: "flap-trek",
        entries: &["<TrekCabinet>::new", "<TrekCabinet>::playback", "play_tape::<Trek>"],
        cabinets: &["TrekCabinet"],
    },
    Part {
        key: "world",
        entries: &[
            "<WorldCabinet>::new",
            "<WorldCabinet>::online",
            "<Spectator>::new",
            "<Playback>::new",
            "<Playback>::finish",
            "<Session>::hear",
            "<Client>::enter",
        ],
        cabinets: &["WorldCabinet", "Spectator"],
    },
    Part {
        key: "world-party",
        entries: &[
            "<PartyCabinet>::new",
            "<PartyCabinet>::playback",
            "<PartyCabinet>::online",
            "<Client>::join",
            "play_tape::<Party>",
        ],
        cabinets: &["PartyCabinet"],
    },
    Part {
        key: "boards",
        entries: &["<Boards>::open", "<Boards>::obey", "<Boards>::follow", "<Browser>::view"],
        cabinets: &[],
    },
];
