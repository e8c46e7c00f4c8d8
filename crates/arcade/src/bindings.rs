//! The TypeScript side of the bridge, generated from the Rust types.

use std::collections::{BTreeMap, BTreeSet};

use counters::CrashCode;
use games::Mode;
use games::catch::{Emoji, Land, Level};
use net::protocol::RoomCode;
use replay::LARGEST_FILE;
use ts_rs::{Config, TS, TypeVisitor};

use crate::cabinets::catch::journey::brief::{self, Brief};
use crate::content::Content;
use crate::guard::RHYTHM;
use crate::input::{FileKind, Request};
use crate::links::PARAMETERS;
use crate::reply::Answer;
use crate::typed::SCHEME;

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return; // A built-in type.
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types have one name: rename one with #[ts(rename)]"),
            None => T::visit_dependencies(self),
        }
    }
}

/// The contents of ui/base/bridge/types.ts.
pub fn typescript() -> String {
    let mut declarations = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    declarations.visit::<Request>();
    declarations.visit::<Answer>();
    declarations.visit::<Content>();
    declarations.visit::<FileKind>();
    declarations.visit::<CrashCode>();
    declarations.visit::<Brief>();

    let mut parts = vec!["// Generated from the Rust types by `cargo xtask bindings`. Do not edit.\n".to_owned()];
    parts.extend(declarations.by_name.into_values());
    parts.push(emoji_list("CATCH_EMOJI", Emoji::all().map(Emoji::character)));
    parts.push(emoji_list("CATCH_JOURNEY_EMOJI", BTreeSet::from_iter(Brief::all().flat_map(Brief::emoji)).into_iter()));
    for land in Land::ALL {
        let name = format!("CATCH_LANDS_{land:?}_EMOJI").to_ascii_uppercase();
        parts.push(emoji_list(&name, brief::emoji_of(land).into_iter()));
    }
    parts.push(emoji_list("CATCH_JOURNEY_PALETTE_EMOJI", brief::emoji_of_no_land()));
    parts.push(emoji_list("BOARDS_EMOJI", boards::AVATARS.into_iter()));
    let briefs = String::from_iter(Brief::all().map(|brief| format!("    {},\n", serde_json::json!(brief))));
    parts.push(format!(
        "/** The page gets these as `virtual:stages`. */\nexport const STAGES: Array<Brief> = [\n{briefs}];\n"
    ));
    parts.push(format!(
        "/** The first of `CATCH_EMOJI` are the levels' own. */\nexport const LEVELS = {};\n",
        Level::COUNT
    ));
    parts.push(format!("export const LANGUAGES: Array<Language> = {};\n", serde_json::json!(profile::Language::ALL)));
    let modes = String::from_iter(Mode::all().map(|Mode { game, name, together, made, .. }| {
        let mode = serde_json::json!({ "game": game, "name": name, "hasMatch": together.is_some(), "hasMade": made.is_some() });
        format!("    {mode},\n")
    }));
    parts.push(format!("export const MODES = [\n{modes}];\n"));
    parts.push(format!("export const LAND_LENGTH = {};\n", Land::LENGTH));
    parts.push(format!("export const LARGEST_FILE = {LARGEST_FILE};\n"));
    parts.push(format!("export const ROOM_CODE_SIGNS = \"{}\";\n", RoomCode::SIGNS));
    parts.push(format!("export const PARAMETERS = {};\n", serde_json::json!(PARAMETERS)));
    parts.push(format!("export const SCHEME = \"{SCHEME}\";\n"));
    parts.push(format!("export const RHYTHM_MS = {};\n", RHYTHM.as_millis()));
    parts.join("\n").lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The build reads these lists to learn which pictures to bundle.
fn emoji_list(name: &str, emoji: impl Iterator<Item = &'static str>) -> String {
    format!("export const {name} = {};\n", serde_json::Value::from_iter(emoji))
}
