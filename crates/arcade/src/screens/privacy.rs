//! What this copy of the game keeps and sends.

use privacy::{Boards, Counters, Facts, Server, Shell, Statement};
use serde::Serialize;
use ts_rs::TS;

use crate::context::Context;
use crate::online::Address;
use crate::tally::Counting;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PrivacyView {
    pub statement: Statement,
    /// The counters' switch. `None` if it would change nothing.
    pub is_counting: Option<bool>,
}

pub(crate) fn view(cx: &Context) -> PrivacyView {
    let counting = Counting::of(cx);
    let server = cx.online.server(cx.settings()).map(|address| address.root());
    let counters = cx.tally.server.as_deref().and_then(Address::parse).map(|address| address.root());
    let facts = Facts {
        shell: match &cx.portal {
            Some(portal) => Shell::Portal(&portal.description),
            None if cx.environment.is_app => Shell::App { can_host: cx.online.can_host },
            None => Shell::Browser,
        },
        server: server
            .as_deref()
            .map(|address| Server { address: Some(address), boards: cx.boards_server().map(|_| Boards::default()) }),
        counters: (counting != Counting::NoServer).then(|| Counters {
            address: counters.as_deref(),
            days: None,
            is_refused: counting == Counting::Refused,
            is_off: counting == Counting::Off,
            has_switch: true,
        }),
        ..Facts::default()
    };
    let language = cx.environment.language(cx.settings());
    let statement = Statement::of(&facts, language);
    #[cfg(not(target_family = "wasm"))]
    let statement = statement.with_updates(cx.updates.as_ref().map(|updates| &*updates.address), language);
    PrivacyView {
        statement,
        is_counting: matches!(counting, Counting::On | Counting::Off).then_some(counting == Counting::On),
    }
}
