//! The wasm exports: the same arcade, with Web Audio for sound and `localStorage` for the profile.

mod network;
mod speaker;
mod storage;

use wasm_bindgen::prelude::*;

use self::network::WebNetwork;
use self::speaker::WebSpeaker;
use self::storage::LocalStorage;
use crate::host::Host;
use crate::keeper::Keeper;

#[wasm_bindgen]
pub struct Engine {
    host: Host<WebSpeaker, WebNetwork>,
    keeper: Keeper<LocalStorage>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: u32) -> Self {
        let (mut keeper, profile) = Keeper::open(LocalStorage);
        let mut host = Host::new(profile, entropy);
        host.hear(keeper.take_news());
        Self { host, keeper }
    }

    /// Takes a `Request` and returns a `View`, both as JSON.
    pub fn update(&mut self, request: &str) -> Result<String, JsError> {
        let request = serde_json::from_slice(request.as_bytes())?;
        let mut view = self.host.update(request, |profile| self.keeper.save(&profile))?;
        if self.host.hear(self.keeper.take_news()) {
            view.wake_at = Some(view.now);
        }
        Ok(serde_json::to_string(&view)?)
    }
}
