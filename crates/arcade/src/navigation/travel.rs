//! Leaving one place for another.

use games::catch::journey;
use parts::{Part, Rest, Together};

use crate::context::Context;
use crate::launcher::Source;
use crate::place::Place;
use crate::report::Occasion;
use crate::screen::Screen;
use crate::screens::{today, wardrobe};

/// A run that is left counts with the score that it had.
pub(crate) fn go_to(next: Place, place: &mut Place, cx: &mut Context) {
    if let Some(play) = place.play_mut() {
        play.file(Occasion::Leaving, cx);
        cx.launcher.last_played = play.played().unwrap_or(cx.launcher.last_played);
    }
    if let Some(session) = place.session() {
        Rest.run(|| {
            session.leave();
            cx.online.flush(session, &mut cx.outbox);
        });
    }
    if place.screen() == Screen::Wardrobe {
        wardrobe::leave(cx);
    }
    if next.screen() == Screen::Join
        && let Some((part, together)) = cx.environment.part(Together).zip(cx.mode.together)
    {
        part.run(|| cx.table.lay(together));
    }
    cx.environment.unfollowed = None;
    cx.showcase.follow(place.screen(), next.screen());
    follow_with_mode(place, &next, cx);
    *place = next;
    settle(place, cx);
}

/// The same, and also forgets what 🔄 would have played again.
pub(crate) fn go_to_menu(menu: Place, place: &mut Place, cx: &mut Context) {
    go_to(menu, place, cx);
    cx.launcher.source = Source::Free;
    cx.online.leave_server(&mut cx.outbox);
}

/// Drops what belonged to the last screen, and holds a run back if the portal has paused the game.
pub(super) fn settle(place: &mut Place, cx: &mut Context) {
    cx.leave_screen();
    if let Some(play) = place.play_mut().filter(|_| !cx.pauses.is_empty()) {
        play.interrupt();
    }
}

/// The workshop is drawn as Journey, but does not change what the home has chosen, unless a link typed there has.
fn follow_with_mode(from: &Place, to: &Place, cx: &mut Context) {
    if to.is_in_workshop() {
        cx.home_mode.get_or_insert(cx.mode);
        cx.mode = &journey::MODE;
        return;
    }
    if from.is_in_workshop() && cx.mode == &journey::MODE && matches!(to.screen(), Screen::Home | Screen::Today) {
        cx.mode = cx.home_mode.unwrap_or(cx.mode);
    }
    today::arrive_at(to.screen(), cx);
}
