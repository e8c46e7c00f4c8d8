//! Today's protocol types against the recorded bytes.

use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;

use net::protocol::{self, Farewell, ToClient, ToServer};

use crate::transcript::{Step, Transcript};
use crate::{hex, protocol_1};

#[test]
fn every_message_decodes_and_encodes_to_the_same_bytes() {
    for step in Transcript::all_steps() {
        let (again, bytes) = match step {
            Step::Sent(bytes) => (ToServer::decode(&bytes).ok().map(|message| protocol::encode(&message)), bytes),
            Step::Received(bytes) => {
                (protocol::decode::<ToClient>(&bytes).map(|message| protocol::encode(&message)), bytes)
            }
            _ => continue,
        };
        assert_eq!(again.as_deref().map(hex::encode), Some(hex::encode(&bytes)));
    }
}

#[test]
fn every_farewell_keeps_its_code_and_reason() {
    let closes = Transcript::all_steps().filter_map(|step| match step {
        Step::Closed(code @ 4000.., reason) => Some((code, reason)),
        _ => None,
    });
    let recorded = BTreeMap::from_iter(closes);
    assert!(recorded.keys().copied().eq(4000..=4016));
    for (code, reason) in recorded {
        let farewell = Farewell::from_code(code).unwrap();
        assert_eq!((farewell.code(), farewell.to_string()), (code, reason));
    }
}

#[test]
fn the_recordings_hold_every_kind_of_event_and_of_change() {
    let updates = Vec::from_iter(Transcript::all_steps().filter_map(|step| {
        let Step::Received(bytes) = step else { return None };
        let protocol_1::ToClient::Update { update, .. } = protocol_1::read(&bytes) else { return None };
        Some(update)
    }));
    let events = updates.iter().flat_map(|update| &update.events);
    assert_eq!(events.map(|event| discriminant(&event.what)).collect::<HashSet<_>>().len(), 13);

    fn sizes<T>(changes: &protocol_1::Changes<T>) -> [usize; 2] {
        [changes.gone.len(), changes.set.len()]
    }
    let sizes = Vec::from_iter(updates.iter().map(|update| {
        [sizes(&update.animals), sizes(&update.items), sizes(&update.shots), sizes(&update.stamps)].concat()
    }));
    for list in 0..8 {
        assert!(sizes.iter().any(|sizes| sizes[list] > 0), "list {list} is always empty");
    }
}
