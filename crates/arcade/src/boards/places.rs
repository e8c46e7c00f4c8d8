//! The player's places on several boards at once.

use boards::{Board, Place, Standings};

use super::client::{Call, Client, read};

struct Lookup {
    board: Board,
    under_way: Option<Call>,
    place: Option<Place>,
}

/// Each board is asked once. One that does not answer has no place to show, and its own screen says why.
#[derive(Default)]
pub(super) struct Places(Vec<Lookup>);

impl Places {
    /// Forgets any board that is not `wanted`. What is known of the rest stays until a newer answer comes.
    pub fn follow(&mut self, wanted: &[Board], is_stale: bool, client: &mut Client) {
        self.0.retain(|it| wanted.contains(&it.board));
        for lookup in &mut self.0 {
            if is_stale {
                lookup.under_way = Some(ask(lookup.board, client));
            } else if let Some(answer) = lookup.under_way.and_then(|call| client.answer(call)) {
                lookup.under_way = None;
                if let Ok(Standings { you, .. }) = answer.and_then(|body| read(&body)) {
                    lookup.place = you.map(|you| you.place);
                }
            }
        }
        for &board in wanted {
            if self.0.iter().all(|it| it.board != board) {
                self.0.push(Lookup { board, under_way: Some(ask(board, client)), place: None });
            }
        }
    }

    pub fn on(&self, board: Board) -> Option<Place> {
        self.0.iter().find(|it| it.board == board)?.place
    }

    pub fn is_under_way(&self) -> bool {
        self.0.iter().any(|it| it.under_way.is_some())
    }
}

fn ask(board: Board, client: &mut Client) -> Call {
    client.call_as_player("GET", &format!("{}?limit=1", board.path()), &[])
}
