//! A stage that has been through the editor can be cleared, and so shared.

use games::catch::journey::made::{Made, Name};
use games::{Dice, Game, Outcome, Stream};
use sim::catch::Player;
use sim::people::steady::EXPERT;
use sim::people::{CHILD, Person};
use workshop::editor::{Edit, Editor, GoalKind, Met, Offer, Paint, Sheet, Stroke};

const STAGES: u32 = 120;
const PRESSES: u32 = 40;
const TRIES: u32 = 5;

/// One button of one picker on the sheet, if that picker has any.
fn any_edit(sheet: &Sheet, dice: &mut Dice) -> Option<Edit> {
    fn any<T: Copy>(offers: &[Offer<T>], dice: &mut Dice) -> Option<T> {
        (!offers.is_empty()).then(|| dice.pick(offers).value)
    }
    let card = &sheet.chosen;
    let slot = dice.percent(50).then(|| dice.below(6) as usize);
    let dials = Vec::from_iter(sheet.dials.iter().chain(&card.dials));
    // The second group has the spikes.
    let (dial, group) = (dice.pick(&dials), &sheet.palette[dice.below(2) as usize]);
    match dice.below(14) {
        0 => any(&sheet.goals, dice).map(Edit::Goal),
        1 => any(&card.shapes, dice).map(Edit::Shape).or_else(|| any(&card.tricks, dice).map(Edit::Trick)),
        2 => any(&card.paths, dice).map(Edit::Path),
        3 => Some(Edit::Add(dice.pick(&Vec::from_iter(&sheet.rows)).row)),
        4 => Some(dice.pick(&[Edit::Copy, Edit::AddSlot, Edit::RemoveSlot(0)])),
        5 => Some(Edit::Remove),
        6 => card.moves.last().map(|&to| Edit::Move { from: card.at, to }),
        7 => card.marks.first().map(|_| Edit::Paint(Stroke { slot, with: Paint::Mark(dice.pick(&card.marks)) })),
        8..=10 => Some(Edit::Paint(Stroke { slot, with: Paint::Emoji(dice.pick(&group.emoji)) })),
        _ => any(&dial.offers, dice).map(|to| Edit::Turn { dial: dial.dial, to }),
    }
}

fn edited_at_random(seed: u32, met: Met) -> Option<Made> {
    let mut dice = Dice::new(seed, Stream::Bots);
    let mut editor = Editor::new(Made::remix(1 + seed % 60, Name::default()), false, met);
    for _ in 0..PRESSES {
        let sheet = editor.sheet()?;
        _ = any_edit(&sheet, &mut dice).map(|edit| editor.apply(edit));
        let row = dice.pick(&Vec::from_iter(&sheet.rows));
        _ = editor.choose(row.row.at(dice.below(row.cards.len() as u32 + 1) as usize));
    }
    Some(editor.made().clone())
}

fn all_met() -> Met {
    Met::of((1..=60).map(|number| Made::remix(number, Name::default()).stage))
}

#[track_caller]
fn assert_cleared(person: Person, stages: impl Iterator<Item = Made>, but_for: usize) {
    let is_cleared = |made: &Made| {
        (0..TRIES).any(|luck| Player::new(person, luck).finish_game(made.game()).outcome() == Some(Outcome::Won))
    };
    let uncleared = Vec::from_iter(stages.filter(|made| !is_cleared(made)).map(|made| made.to_toml()));
    assert!(uncleared.len() <= but_for, "{}", uncleared.join("\n"));
}

#[test]
fn a_simulated_child_clears_journeys_stages_with_any_other_goal() {
    let met = all_met();
    let with_goal = |(number, goal)| {
        let mut editor = Editor::new(Made::remix(number, Name::default()), false, met.clone());
        assert_eq!(editor.apply(Edit::Goal(goal)), Ok(()), "stage {number}, {goal:?}");
        editor.can_undo().then(|| editor.made().clone())
    };
    let pairs = (1..=60).flat_map(|number| GoalKind::ALL.map(|goal| (number, goal)));
    assert_cleared(CHILD, pairs.filter_map(with_goal), 3);
}

/// A maker is free to make one very hard, for instance with a crowd of friends in clouds.
#[test]
fn a_simulated_expert_clears_nearly_all_stages_that_were_edited_at_random() {
    let met = all_met();
    assert_cleared(EXPERT, (0..STAGES).map(|seed| edited_at_random(seed, met.clone()).unwrap()), 3);
}
