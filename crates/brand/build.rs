//! Turns brand.json into constants. tools/brand.ts checks its values, as the page is built.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde_json::Value;

const FILE: &str = "../../brand.json";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FILE}");
    let brand: Value = serde_json::from_slice(&fs::read(FILE)?).map_err(|error| format!("brand.json: {error}"))?;
    let optional = |path: &str| brand.pointer(path).and_then(Value::as_str);
    let required = |path: &str| optional(path).ok_or(format!("brand.json has no text at {path}"));
    let names = brand["name"].as_object().into_iter().flatten();
    let names = BTreeMap::from_iter(names.filter_map(|(language, name)| Some((language, name.as_str()?))));
    let first = required("/firstMode")?.split_once('-').ok_or("brand.json: firstMode must look like catch-classic")?;

    let constants = [
        ("name", format!("{:?}", required("/name/en")?)),
        ("names", format!("&{:?}", Vec::from_iter(names))),
        ("site", format!("{:?}", optional("/site"))),
        ("first_mode", format!("{first:?}")),
        ("icon", format!("{:?}", required("/icon")?)),
        ("publisher", format!("{:?}", optional("/publisher"))),
        ("contact", format!("{:?}", optional("/contact"))),
        ("updates_address", format!("{:?}", optional("/updates/address"))),
        ("updates_key", format!("{:?}", optional("/updates/key"))),
    ];
    for (name, value) in constants {
        fs::write(Path::new(&env::var("OUT_DIR")?).join(name), value)?;
    }
    Ok(())
}
