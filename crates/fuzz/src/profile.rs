use arcade::profile::Profile;
use arcade::{Action, Control, DataInput, Input, Request, Screen, ShellCommand};
use games::GameId;

use crate::Player;

pub fn samples() -> Vec<Vec<u8>> {
    let everything = include_str!("../../../tests/saves/v1-everything.json");
    let utf16 = [0xFEFF].into_iter().chain(everything.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let modes = include_str!("../../../tests/saves/v1-modes.json");
    let later = Profile::decode(modes.as_bytes()).map(|profile| profile.to_cloud().later).unwrap_or_default();
    vec![include_bytes!("../../../tests/saves/v1.json").to_vec(), everything.into(), utf16, modes.into(), later.into()]
}

pub fn exercise(bytes: &[u8]) -> bool {
    let Ok(profile) = Profile::decode(bytes) else { return false };
    assert_reopens(&profile);
    if let Ok(Ok(unpacked)) = str::from_utf8(bytes).map(Profile::from_cloud) {
        let save = unpacked.to_cloud();
        assert!([save.profile, save.later].iter().all(|text| Profile::from_cloud(text).is_ok()), "an upload opens");
    }

    let game = GameId::ALL[bytes.len() % 2];
    let mut player = Player::at_home(profile.clone(), game.name());
    player.go([Screen::Daily]);
    player.press([Action::Start]);
    player.send([Input::Control(Control::Primary)]);
    player.go([Screen::Settings, Screen::Data]);
    player.send([Input::Data(DataInput::Import(bytes.into()))]);
    let view = player.go([Screen::Records]);
    assert!(view.best >= profile.record(game).best_at(view.speed < 100), "a best was lost");

    let inputs = vec![arcade::Stamped { at: player.now, input: Input::Action(Action::Sound) }];
    for command in player.arcade.respond(Request { now: player.now, inputs }).expect("the times are good").commands {
        if let ShellCommand::Save(saved) = command {
            assert_reopens(&saved);
        }
    }
    true
}

fn assert_reopens(profile: &Profile) {
    let reopened = Profile::decode(profile.to_json().to_string().as_bytes()).expect("what was saved opens");
    assert!(GameId::ALL.iter().all(|&game| reopened.record(game).best == profile.record(game).best));
}
