//! The input is a file for `boards import`. Its checksums are put right here, since no fuzzer would guess them.

use serde_json::Value;
use server::boards::store::{Ban, DayBoard, NewEntry, PlayerId};
use server::readers::export;

type Found = (Vec<Ban>, Vec<(DayBoard, NewEntry)>);

const SUMMED: [(&str, &[&str]); 2] = [
    ("entry", &["mode", "date", "player", "run", "score", "ticket", "arrived", "replay"]),
    ("ban", &["player", "date"]),
];

pub fn samples() -> Vec<Vec<u8>> {
    let first = include_bytes!("../../server/src/boards/export/version-1.jsonl");
    let (_, entries) = read(first).expect("the first version is still read");
    vec![first.into(), written((vec![Ban { since: 20_818, player: PlayerId([0xB1; 16]) }], entries))]
}

pub fn exercise(bytes: &[u8]) -> bool {
    export::outline(bytes);
    read(bytes);
    let file = Vec::from_iter(bytes.split(|&byte| byte == b'\n').map(mended)).join(&b'\n');
    let Some(found) = read(&file) else { return false };
    let outline = export::outline(&file[..]).expect("it is an export");
    assert_eq!(outline.has_entries, !found.1.is_empty());
    assert_eq!(read(&written(found)), read(&file), "it means the same when it is exported again");
    true
}

fn mended(line: &[u8]) -> Vec<u8> {
    let Ok(mut json) = serde_json::from_slice::<Value>(line) else { return line.into() };
    for (kind, names) in SUMMED {
        if let Some(fields) = json.get_mut(kind).filter(|fields| fields.is_object()) {
            let text = |name| fields[name].as_str().map_or_else(|| fields[name].to_string(), String::from);
            fields["checksum"] = export::checksum(&Vec::from_iter(names.iter().map(text)).join(" ")).into();
        }
    }
    json.to_string().into()
}

fn read(file: &[u8]) -> Option<Found> {
    let mut entries = Vec::new();
    let contents = export::read(file, &mut |board, entry| {
        entries.push((board, entry));
        Ok(())
    });
    Some((contents.ok()?.bans, entries))
}

fn written((bans, entries): Found) -> Vec<u8> {
    let mut file = Vec::new();
    export::write(&mut file, &bans, |visit| entries.into_iter().try_for_each(|(board, entry)| visit(board, entry)))
        .expect("memory takes any bytes");
    file
}
