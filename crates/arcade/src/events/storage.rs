use crate::context::Context;
use crate::place::Place;

/// Merges what was stored elsewhere. If that brings a better score, the run in play has that one to beat.
pub(crate) fn take_in(place: &mut Place, cx: &mut Context, merge: impl FnOnce(&mut Context)) {
    let Some(play) = place.play_mut() else { return merge(cx) };
    let best = |cx: &Context| cx.records.best(play.run().mode, play.conditions().is_slow());
    let before = best(cx);
    merge(cx);
    let after = best(cx);
    if after > before && play.run().stage().is_none() {
        play.stakes.best = after;
    }
}
