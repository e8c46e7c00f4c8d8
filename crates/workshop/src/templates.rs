//! Short stages to start from, each showing one idea. They are written in `templates.toml`.

use games::catch::journey::made::Made;

use crate::naming::name_of;

/// The first is what a new stage starts as, and needs nothing to have been met.
pub static ALL: [Template; 12] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

#[derive(Debug)]
pub struct Template {
    pub key: &'static str,
    /// Its picture, which need not be in the palette.
    pub emoji: &'static str,
    name: [&'static str; 2],
    /// Its stage, as JSON.
    rules: &'static str,
}

pub fn find(key: &str) -> Option<&'static Template> {
    ALL.iter().find(|template| template.key == key)
}

impl Template {
    pub fn made(&self) -> Made {
        Made::new(name_of(self.name), serde_json::from_slice(self.rules.as_bytes()).expect("the tests read each one"))
    }
}
