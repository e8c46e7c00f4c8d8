//! The parts of the engine that the web page fetches only when they are wanted.

use std::path::Path;

use anyhow::Result;

/// A part takes all the code and constants that can be reached only through its entries and its cabinets. The arcade calls an entry only
/// after it has checked `Environment::lacks`, or on a value that another entry of that part has made.
pub struct Part {
    /// One of [`SHARED`], or its mode's `Mode::key`. A part that has its game's name is fetched for the game's other modes too.
    pub key: String,
    /// Such as `::catch::rush::`. Each of the [`MODE_ENTRIES`] whose full name contains this is an entry.
    pub module: Option<String>,
    /// Its other entries, written without their modules. Each needs `#[inline(never)]`. One that ends in `<` is the
    /// start of a generic function's full name, and stands for all of its instances.
    pub entries: &'static [&'static str],
}

/// The start or the end of the name of each function that leads into a mode, and whether every mode has that one.
pub const MODE_ENTRIES: [(&str, bool); 5] = [
    ("arcade::cabinets::declaration::start::<", true),
    ("arcade::cabinets::declaration::play_back::<", true),
    ("arcade::cabinets::scene::write::<", true),
    ("games::mode::play_tape::<", false),
    ("::online", false),
];

/// The parts that belong to no mode.
const SHARED: [&str; 4] = ["boards", "menus", "music", "portal"];
/// It has a folder for each game, and in that a folder for each mode.
const CABINETS: &str = "crates/arcade/src/cabinets";
/// The mode that comes with the page.
const BUILT_IN: &str = "catch";
/// `Mode::key` leaves these names out.
const ORIGINAL_MODES: [&str; 2] = ["classic", "roam"];

/// A part for each mode that has a cabinet, and the shared ones.
pub fn list(root: &Path) -> Result<Vec<Part>> {
    let mut parts = Vec::from(SHARED.map(|key| Part { key: key.into(), module: None, entries: other_entries(key) }));
    for game in folders(&root.join(CABINETS))? {
        for mode in folders(&root.join(CABINETS).join(&game))? {
            let key = if ORIGINAL_MODES.contains(&mode.as_str()) { game.clone() } else { format!("{game}-{mode}") };
            parts.push(Part { module: Some(format!("::{game}::{mode}::")), entries: other_entries(&key), key });
        }
    }
    parts.retain(|part| part.key != BUILT_IN);
    Ok(parts)
}

fn other_entries(key: &str) -> &'static [&'static str] {
    match key {
        "world" => &["<Playback>::new", "<Playback>::finish", "follow_socket", "sit_down_in_room"],
        "world-party" => &["<Client>::join"],
        "boards" => &[
            "<Boards>::open",
            "<Boards>::obey",
            "<Boards>::follow",
            "<Boards>::entry",
            "<Browser>::view",
            "arcade::content::write_board::<",
        ],
        "menus" => &[
            "import_or_export",
            "<Content>::of_menu",
            "arcade::content::write_menu::<",
            "<Viewer>::open",
            "<Viewer>::obey",
            "<Viewer>::view",
            "read_version_1",
            "stages_of_version_1",
        ],
        "music" => &["<MusicPlayer>::fill"],
        "portal" => &["<Tab<LocalStorage, Files, WebSpeaker, WebNetwork>>::follow_player", "<Cloud>::sync"],
        _ => &[],
    }
}

fn folders(parent: &Path) -> Result<Vec<String>> {
    let entries = parent.read_dir()?.collect::<Result<Vec<_>, _>>()?;
    let folders = entries.iter().filter(|entry| entry.path().is_dir());
    let mut names = Vec::from_iter(folders.map(|entry| entry.file_name().to_string_lossy().into_owned()));
    names.sort();
    Ok(names)
}
