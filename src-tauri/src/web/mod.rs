//! The wasm exports: the same arcade, with Web Audio for sound and `localStorage` for the profile.

mod network;
mod speaker;
mod storage;

use arcade::profile::Profile;
use wasm_bindgen::prelude::*;

use self::network::WebNetwork;
use self::speaker::WebSpeaker;
use self::storage::LocalStorage;
use crate::host::{FileStore, Host};
use crate::keeper::Keeper;

#[wasm_bindgen(typescript_custom_section)]
const FILES: &str = "export interface Files {
    keep(name: string, replay: Uint8Array<ArrayBuffer>): void;
    offer(name: string, file: Uint8Array<ArrayBuffer>): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The page's side of [`FileStore`]. Replays are too large for `localStorage`, where they could crowd out the profile.
    #[wasm_bindgen(typescript_type = "Files")]
    pub type Files;

    #[wasm_bindgen(method)]
    fn keep(this: &Files, name: &str, replay: Vec<u8>);
    #[wasm_bindgen(method)]
    fn offer(this: &Files, name: &str, file: Vec<u8>);
}

struct Browser {
    keeper: Keeper<LocalStorage>,
    files: Files,
}

impl FileStore for Browser {
    fn save(&mut self, profile: Profile) {
        self.keeper.save(&profile);
    }

    fn keep(&mut self, name: &str, replay: Vec<u8>) {
        self.files.keep(name, replay);
    }

    fn offer(&mut self, name: &str, file: Vec<u8>) {
        self.files.offer(name, file);
    }
}

#[wasm_bindgen]
pub struct Engine {
    host: Host<WebSpeaker, WebNetwork>,
    browser: Browser,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: u32, files: Files) -> Self {
        let (mut keeper, profile) = Keeper::open(LocalStorage);
        let mut host = Host::new(profile, entropy);
        host.hear(keeper.take_events());
        Self { host, browser: Browser { keeper, files } }
    }

    /// Takes back a replay that was kept on an earlier visit.
    pub fn shelve(&mut self, name: &str, replay: &[u8]) {
        self.host.shelve(name, replay);
    }

    /// Takes a `Request` and returns a `View`, both as JSON.
    pub fn update(&mut self, request: &str) -> Result<String, JsError> {
        let request = serde_json::from_str(request)?;
        let mut view = self.host.update(request, &mut self.browser)?;
        if self.host.hear(self.browser.keeper.take_events()) {
            view.wake_at = Some(view.now);
        }
        Ok(serde_json::to_string(&view)?)
    }
}
