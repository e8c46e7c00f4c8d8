//! The input is a replay's label and tape. Its envelope is made here, since no fuzzer would guess the checksum.

use std::time::Duration;

use arcade::profile::Profile;
use arcade::replay::{Label, Replay, Shelf, Transport};
use arcade::{Action, Control, Input};
use net::protocol::encode;

use crate::Player;

/// Longer ones only make the fuzzer slow.
const LONGEST: Duration = Duration::from_secs(180);

pub fn samples() -> Vec<Vec<u8>> {
    let files: [&[u8]; 4] = [
        include_bytes!("../../../tests/replays/v1-catch.emojireplay"),
        include_bytes!("../../../tests/replays/v1-flap.emojireplay"),
        include_bytes!("../../../tests/replays/v1-world.emojireplay"),
        include_bytes!("../../../tests/replays/v1-online.emojireplay"),
    ];
    let replays = files.into_iter().filter_map(|file| Replay::decode(file).ok());
    replays.map(|replay| [encode(&replay.label), replay.tape].concat()).collect()
}

pub fn exercise(bytes: &[u8]) -> bool {
    Replay::decode(bytes).ok();
    let Ok((label, tape)) = postcard::take_from_bytes::<Label>(bytes) else { return false };
    let file = Replay { label, tape: tape.to_vec() }.encode();
    if !Replay::decode(&file).is_ok_and(|replay| replay.length() <= LONGEST) {
        return false;
    }

    let mut player = Player::at_home(Profile::default(), label.game.name());
    // A stored replay is raced without being verified first.
    player.arcade.shelve(&Shelf::Best.name(label.game), &file);
    player.send([Input::Action(Action::Ghost), Input::Control(Control::Primary)]);
    player.press([Action::Pause, Action::Home, Action::Records]);
    let Some(viewer) = player.send([Input::OpenReplay(file)]).viewer else { return false };
    for tenths in [0.0, 4.0, 9.9] {
        player.send([Input::Transport(Transport::Seek((viewer.replay.length * tenths / 10.0) as u32))]);
        for _ in 0..3 {
            player.send([]);
        }
    }
    true
}
