//! Tells the player of each run that will never be on its board, however long after the run that comes out.

use std::time::Duration;

use boards::Board;
use profile::Delivery;

use super::member::Member;
use super::queue;
use crate::notice::{Cause, Notice};
use crate::outbox::Outbox;
use crate::screen::Screen;

const SCREENS: [Screen; 4] = [Screen::Home, Screen::Today, Screen::Boards, Screen::Over];
/// A notice that was left behind sooner than this is shown again.
const READING_TIME: Duration = Duration::from_secs(3);

struct Shown {
    board: Board,
    /// How long it has been on screen.
    span: Duration,
    is_dismissed: bool,
}

#[derive(Default)]
pub(super) struct Refusals(Option<Shown>);

impl Refusals {
    pub fn pass(&mut self, span: Duration) {
        self.0.iter_mut().for_each(|shown| shown.span += span);
    }

    pub fn dismiss(&mut self) {
        self.0.iter_mut().for_each(|shown| shown.is_dismissed = true);
    }

    pub fn tell(&mut self, screen: Screen, member: &mut Member, outbox: &mut Outbox) {
        let notice = outbox.notice().filter(|notice| !notice.is_lasting);
        let is_showing = notice.as_ref().is_some_and(|notice| notice.what == Some(Notice::NotOnBoard));
        if let Some(shown) = self.0.take_if(|_| !is_showing).filter(|it| it.is_dismissed || it.span >= READING_TIME) {
            member.change(shown.board, Delivery::note_told);
        }
        if notice.is_some() || !SCREENS.contains(&screen) {
            return;
        }
        if let Some((board, (score, reason))) =
            member.deliveries().find_map(|(board, it)| Some((board, it.untold_refusal()?)))
        {
            let (game, day, reason) = (board.mode.game, board.period.first_day(), queue::reason(reason));
            outbox.explain(Notice::NotOnBoard, Some(Cause::Run { game, day, score, reason }));
            self.0 = Some(Shown { board, span: Duration::ZERO, is_dismissed: false });
        }
    }
}
