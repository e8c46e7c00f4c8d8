//! The input is what the boards answer a player, with a mark between answers. Each starts with a byte for its status.

use arcade::profile::{Memberships, Profile};
use arcade::{Action, BoardsInput, Content, HomeInput, HttpResponse, Input, Screen, ShellCommand};

use crate::network::{MARK, split};
use crate::player::Player;

const STATUSES: [u16; 4] = [200, 404, 422, 0];

pub fn samples() -> Vec<Vec<u8>> {
    let entry = r#"{"rank":1,"name":"Milmoli","emoji":"🦊","score":9,"replay":"/boards/x","isYou":true}"#;
    let place = r#"{"rank":1,"score":9,"total":1,"topPercent":100}"#;
    let page = format!(r#"{{"entries":[{entry}],"total":1,"you":{{"place":{place},"neighbours":[{entry}]}}}}"#);
    let grant = format!(r#"{{"ticket":"00","place":{place}}}"#);
    let sample = |(_, file): (String, Vec<u8>)| {
        let answers = [page.as_bytes(), &file, grant.as_bytes()].map(|body| [&[0], body].concat());
        [&answers[..], &[b"\x02{\"error\":\"tooSoon\"}".into()]].concat().join(MARK)
    };
    crate::request::entries().into_iter().map(sample).collect()
}

pub fn exercise(bytes: &[u8]) -> bool {
    let mut has_seen_a_board = false;
    for (game, mode) in [(games::GameId::Catch, "rush"), (games::GameId::Flap, "trek")] {
        let mut profile = Profile::default();
        let membership = profile.boards.get_mut(Memberships::UNKNOWN_SERVER);
        membership.set_secret("0".repeat(32), 0);
        membership.set_sending(true, 0);
        let mut player = Player::at_home(profile, game.name());
        player.send([Input::Home(HomeInput::Mode(game, mode.into())), Input::Go(Screen::Boards)]);
        for (&status, body) in split(bytes).into_iter().take(8).filter_map(<[u8]>::split_first) {
            for command in std::mem::take(&mut player.commands) {
                if let ShellCommand::Fetch(request) = command {
                    let status = STATUSES[usize::from(status) % STATUSES.len()];
                    player.arcade.fetched(HttpResponse { id: request.id, status, body: body.into() });
                }
            }
            let shown = match player.send([]).content {
                Content::Boards(boards) => boards.board.clone().and_then(|board| board.standings?.entries.pop()),
                _ => None,
            };
            has_seen_a_board |= shown.is_some();
            player.send(shown.map(|entry| Input::Boards(BoardsInput::Race(entry.replay))));
            if player.commands.iter().all(|command| !matches!(command, ShellCommand::Fetch(_))) {
                player.press([Action::Confirm]);
                player.go([Screen::Boards]);
            }
        }
    }
    has_seen_a_board
}
