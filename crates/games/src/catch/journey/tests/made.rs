use std::collections::BTreeSet;

use super::*;
use crate::catch::journey::made::{Made, Name};
use crate::catch::journey::stage::Emoji;

/// Each release adds its own.
const SAMPLES: &[&str] = &[include_str!("../../../../../../tests/stored/unreleased/stages.tsv")];

pub(super) fn remixes() -> impl Iterator<Item = Made> {
    (1..=MODE.stage_count()).map(|number| Made::remix(number, Name::from_seed(number)))
}

/// Taps one good thing after another to the end. Returns the game, and a hash of all that was in the air at each tap.
fn scripted(game: Journey) -> (Journey, Fingerprint) {
    let (mut test, mut trace) = (Test::begun(game), Vec::new());
    while test.game.outcome.is_none() {
        let game = &test.game;
        let place = |flight: &Flight| flight.centre(game.field, game.now);
        trace.extend(game.flying().map(|flight| (flight.emoji, place(flight))));
        let good = game.flying().filter(|flight| game.look(flight).is_worth_a_press());
        good.min_by_key(|flight| flight.role != Role::Friend).map(place).into_iter().for_each(|at| test.press(at));
        test.wait(400);
    }
    (test.game, Fingerprint::of(&trace))
}

fn as_sample(made: &Made) -> String {
    let (game, trace) = scripted(made.game());
    format!("{}\t{:?}\t{}\t{trace}", made.name, game.land(), game.meter().value)
}

#[test]
fn every_stored_code_plays_as_it_did() {
    for line in SAMPLES.iter().flat_map(|samples| samples.lines()) {
        let (code, played) = line.split_once('\t').expect("a sample has a code, and what came of it");
        assert_eq!(Made::from_code(code).map(|made| as_sample(&made)).as_deref(), Ok(played), "{code}");
    }
}

#[test]
fn every_stage_of_rules_2_plays_as_it_did_when_it_was_released() {
    let played = (1..=60).map(|number| {
        let (game, trace) = scripted(Journey::new(&Journey::RULES[1], number));
        (trace, game.digest())
    });
    assert_eq!(Fingerprint::of(&Vec::from_iter(played)).to_string(), "10d39a1407a006c4");
}

#[test]
fn the_palette_and_the_words_keep_their_places() {
    let palette = Vec::from_iter(Emoji::all().take(109));
    assert_eq!(Fingerprint::of(&(palette, Name::FIRST, Name::SECOND)).to_string(), "9a7371596dbc9bef");
    assert!(Emoji::all().all(|emoji| Emoji::of(emoji.character()) == Some(emoji)), "one is there twice");
}

#[test]
fn a_remix_plays_just_as_the_stage_that_it_is_of() {
    for (number, made) in (1..).zip(remixes()) {
        let [remix, original] = [made.game(), Journey::new(made.tuning(), number)].map(scripted);
        assert_eq!((remix.0.land(), remix.0.meter(), remix.1), (original.0.land(), original.0.meter(), original.1));
    }
}

#[test]
fn every_stage_comes_through_its_export_unchanged() {
    for made in remixes() {
        let read = source::read(&made.to_toml()).expect("the build takes it");
        assert!(read.into_values().map(|it| (it.name, it.rules)).eq([(made.name.to_string(), made.stage)]));
    }
}

#[test]
fn a_clear_becomes_the_top_mark_and_leaves_the_design_as_it_was() {
    for remix in remixes() {
        let draft = Made::new(remix.name, remix.design());
        assert_eq!((draft.check(), draft.design()), (Ok(()), remix.design()));
        let (game, _) = scripted(draft.game());
        let proven = draft.with_marks_from(&game).expect("stand-in marks are easy to reach");
        assert_eq!((proven.check(), proven.stage.marks[2]), (Ok(()), game.meter().value));
        assert_eq!((proven.design(), proven.code_length()), (draft.design(), draft.code_length()));
        assert!(proven.code().len() <= draft.code_length());
    }
}

#[test]
fn a_loss_a_continued_run_and_a_clear_of_another_design_set_no_marks() {
    let made = Made::remix(1, Name::default());
    let mut idle = Test::begun(made.game());
    assert_eq!(made.with_marks_from(&idle.game), None);
    idle.wait(40_000);
    assert_eq!((idle.game.outcome, made.with_marks_from(&idle.game)), (Some(Outcome::Lost), None));

    let (mut won, _) = scripted(made.game());
    let edited = Made::new(made.name, Stage { quicken: 5, ..made.stage.clone() });
    assert!(made.with_marks_from(&won).is_some() && edited.with_marks_from(&won).is_none());
    won.continues = 1;
    assert_eq!(made.with_marks_from(&won), None);
}

#[test]
fn any_result_gives_marks_that_are_valid() {
    for number in [1, 10] {
        for best in [0, 1, 2, 3, 41, u32::MAX] {
            assert_eq!(Journey::newest_rules().stage(number).topped_by(best).check(), Ok(()), "{number}, {best}");
        }
    }
}

#[test]
fn seeds_in_a_row_give_every_name() {
    let names = BTreeSet::from_iter((u32::MAX - 575..=u32::MAX).map(Name::from_seed));
    assert_eq!((names.len(), Name::new(24, 0), Name::new(0, 24)), (576, None, None));
}
