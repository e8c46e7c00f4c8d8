//! Puts made stages on the profile's shelves, with their bests.

use games::catch::journey::made::{Made, Name};
use profile::{Kept, Origin, Workshop};

use crate::context::Context;

/// One of the player's own, in place of `previous`. If another copy has changed or removed that one, this is added.
pub(crate) fn save(previous: Option<&Kept>, made: &Made, is_cleared: bool, cx: &mut Context) -> Kept {
    let (writer, now) = (cx.records.writer_id(), cx.clock.moment());
    let workshop = &mut cx.records.edit().workshop;
    let kept = workshop.save(previous, made.code(), is_cleared, writer, now);
    // A new name or new marks change the code, but the bests still hold.
    let is_same = |old: &&Kept| Made::from_code(&old.code).is_ok_and(|old| old.design() == made.design());
    if let Some(previous) = previous.filter(is_same) {
        // Both are read first, because noting one can drop the bests of a code that has left the shelf.
        for (is_slow, best) in [false, true].map(|is_slow| (is_slow, workshop.best(&previous.code, is_slow))) {
            best.into_iter().for_each(|best| workshop.note_best(&kept.code, is_slow, best, writer, now));
        }
    }
    kept
}

/// Returns whether it is on its shelf now. A full shelf takes no more, and drops nothing to make room.
pub(crate) fn keep(kept: &Kept, cx: &mut Context) -> bool {
    let has_place = is_kept(kept, cx) || has_room(kept.id().is_some(), cx);
    if has_place {
        put(kept, cx);
    }
    has_place
}

/// Even if its shelf is full.
pub(crate) fn put(kept: &Kept, cx: &mut Context) {
    let (writer, now) = (cx.records.writer_id(), cx.clock.moment());
    cx.records.edit().workshop.put(kept, writer, now);
}

pub(crate) fn is_kept(kept: &Kept, cx: &Context) -> bool {
    stages(cx).contains(kept)
}

/// On the shelf of the player's own stages, or on that of the received.
pub(crate) fn has_room(is_own: bool, cx: &Context) -> bool {
    stages(cx).iter().filter(|kept| kept.id().is_some() == is_own).count() < Workshop::ROOM
}

/// Of both shelves, from the one that was changed last.
pub(crate) fn stages(cx: &Context) -> Vec<Kept> {
    cx.records.profile().workshop.stages()
}

/// A stage that has come as a code is the player's own if they have cleared one just like it.
pub(crate) fn recognise(made: &Made, cx: &Context) -> Kept {
    let code = made.code();
    let own = stages(cx).into_iter().find(|kept| kept.code == code && kept.id().is_some() && kept.is_cleared());
    own.unwrap_or(Kept::received(code))
}

/// `wanted`, unless a stage on the shelves has that name.
pub(crate) fn free_name(wanted: Name, cx: &Context) -> Name {
    let taken = Vec::from_iter(stages(cx).iter().flat_map(|kept| Made::from_code(&kept.code)).map(|made| made.name));
    let others = (0..=taken.len() as u32).map(|step| Name::from_seed(cx.clock.moment().wrapping_add(step)));
    [wanted].into_iter().chain(others).find(|name| !taken.contains(name)).unwrap_or(wanted)
}

/// The highest that the meter has come at this speed, in percent, or 0. All slower speeds share one best.
pub(crate) fn best(made: &Made, speed: u8, cx: &Context) -> u64 {
    best_of(&recognise(made, cx), made, speed < 100, cx)
}

/// The run that cleared one of the player's own stages set its top mark, and counts too.
pub(crate) fn best_of(kept: &Kept, made: &Made, is_slow: bool, cx: &Context) -> u64 {
    let is_proven = matches!(kept.origin, Origin::Own { is_cleared: true, .. });
    let proof = (is_proven && !is_slow).then_some(made.stage.marks[2].into());
    cx.records.profile().workshop.best(&kept.code, is_slow).max(proof).unwrap_or(0)
}

pub(crate) fn note_best(made: &Made, speed: u8, score: u64, cx: &mut Context) {
    let (writer, now) = (cx.records.writer_id(), cx.clock.moment());
    cx.records.edit().workshop.note_best(&made.code(), speed < 100, score, writer, now);
}
