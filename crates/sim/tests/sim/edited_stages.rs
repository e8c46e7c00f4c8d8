//! A stage that has been through the editor can be cleared, and so shared. Only a maker who crowds the sky with friends
//! or fights a boss under showers of 🚀 or 🐌 has made one that is too hard.

use games::catch::journey::made::{Made, Name};
use games::{Dice, Game, Outcome, Stream};
use sim::catch::Player;
use sim::people::steady::EXPERT;
use workshop::editor::{Edit, Editor, Met, Offer, Paint, Sheet, Stroke};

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

#[test]
fn a_simulated_expert_clears_stages_that_were_edited_at_random() {
    let met = Met::of((1..=60).map(|number| Made::remix(number, Name::default()).stage));
    let is_cleared = |made: &Made| {
        (0..TRIES).any(|luck| Player::new(EXPERT, luck).finish_game(made.game()).outcome() == Some(Outcome::Won))
    };
    let stages = (0..STAGES).map(|seed| edited_at_random(seed, met.clone()).unwrap());
    let uncleared = Vec::from_iter(stages.filter(|made| !is_cleared(made)).map(|made| made.to_toml()));
    assert!(uncleared.len() <= STAGES as usize / 100, "{}", uncleared.join("\n"));
}
