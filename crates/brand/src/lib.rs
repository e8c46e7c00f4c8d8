//! What the publisher has set in brand.json. Nothing that is stored is named after any of it, so it can change freely.

macro_rules! setting {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

/// In English.
pub const NAME: &str = setting!("name");
/// With their languages' codes.
pub const NAMES: &[(&str, &str)] = setting!("names");
/// Where the publisher serves the game, such as `https://example.org/`. It ends in a slash.
pub const SITE: Option<&str> = setting!("site");
/// The names of the game and of the mode that a first visit opens on.
pub const FIRST_MODE: (&str, &str) = setting!("first_mode");
/// The path of an SVG in the repository.
pub const ICON: &str = setting!("icon");
/// Who answers for the privacy policy.
pub const PUBLISHER: Option<&str> = setting!("publisher");
/// The publisher's e-mail address.
pub const CONTACT: Option<&str> = setting!("contact");
/// Where the desktop app asks for its newest version. It is set together with [`UPDATES_KEY`].
pub const UPDATES_ADDRESS: Option<&str> = setting!("updates_address");
/// The public key that updates are signed for. An installed app goes on using the address and the key that it came with.
pub const UPDATES_KEY: Option<&str> = setting!("updates_key");

/// By the language's code. One with no name of its own has the English one.
pub fn name_in(language: &str) -> &'static str {
    NAMES.iter().find(|(code, _)| *code == language).map_or(NAME, |(_, name)| name)
}
