//! The profile as a file that the player takes away or brings.

use parts::{Menus, Part};
use profile::Fault;
use replay::LARGEST_FILE;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::command::ShellCommand;
use crate::context::Context;
use crate::moves::Move;
use crate::notice::{Cause, Notice};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DataInput {
    Export,
    /// A file that the player chose.
    Import(Vec<u8>),
}

pub(crate) fn obey(input: DataInput, cx: &mut Context) -> Option<Move> {
    match cx.environment.part(Menus) {
        Some(menus) => menus.run(|| import_or_export(input, cx)),
        None => cx.outbox.notify(Notice::CannotLoad),
    }
    Some(Move::Stay)
}

fn import_or_export(input: DataInput, cx: &mut Context) {
    match input {
        DataInput::Export => {
            let bytes = cx.shown_profile().without_secrets().to_file().into_bytes();
            cx.outbox.send(ShellCommand::Offer { name: "emoji-arcade-profile.json".into(), bytes });
        }
        DataInput::Import(file) => import(&file, cx),
    }
}

fn import(file: &[u8], cx: &mut Context) {
    let (notice, cause) = match (file.len() <= LARGEST_FILE).then(|| cx.records.import(file)) {
        Some(Ok(skipped)) => (Notice::Imported, (!skipped.is_empty()).then_some(Cause::Skipped(skipped))),
        Some(Err(Fault::Newer(_))) => (Notice::FileNewer, None),
        Some(Err(fault)) => (Notice::NotAProfile, Some(Cause::Profile(fault))),
        None => (Notice::FileTooLarge, None),
    };
    cx.outbox.explain(notice, cause);
}
