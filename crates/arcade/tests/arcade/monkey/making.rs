//! What the monkey does in the workshop, and what must hold there.

use ::workshop::editor::{Badge, CardAt, CardRow, Edit, GoalKind, Paint, Sheet, Stroke};
use ::workshop::{daily, templates};
use games::catch::Land;
use games::catch::journey::made::{Made, Name};
use games::catch::journey::stage::{self, Path, Shape, Trick};

use super::*;

/// What it knows of the workshop.
#[derive(Default)]
pub(super) struct Making {
    /// The run that it is in, if any, began on a card or in the editor.
    pub is_in_workshop: bool,
    /// The last code that it was given to share.
    code: String,
    /// How many stages the shelves must still hold.
    shelved: usize,
}

impl Monkey {
    /// On one of the workshop's screens, or on the result of a made stage.
    pub(super) fn making_input(&mut self) -> Option<Input> {
        let input = match self.visitor.view.content.clone() {
            Content::Workshop(view) => {
                let tiles = view.own.iter().chain(&view.received).chain([&view.daily]);
                Input::Workshop(self.shelves_input(&Vec::from_iter(tiles.map(|tile| tile.key))))
            }
            Content::Made(_) if self.dice.percent(30) => Input::Action(Action::Start),
            Content::Made(view) => {
                use WorkshopInput::*;
                let inputs = [Edit, Remix, Remix, Share, Share, Export, Keep, Remove(view.tile.key)];
                Input::Workshop(inputs[self.dice.below(inputs.len() as u32) as usize].clone())
            }
            Content::Editor(_) => {
                let sheet = self.visitor.sheet().clone();
                assert!(sheet.gauges.iter().all(|gauge| gauge.percent <= 100), "a limit was passed");
                Input::Editor(self.editor_input(&sheet))
            }
            Content::Result(result) if result.made.is_some() && self.dice.percent(30) => Input::Action(Action::Leave),
            Content::Result(result) if result.made.is_some() => {
                Input::Result(self.dice.pick(&[ResultInput::ShareStage, ResultInput::Remix, ResultInput::FullSpeed]))
            }
            _ => return None,
        };
        Some(input)
    }

    /// From any screen.
    pub(super) fn way_to_the_workshop(&mut self) -> Input {
        match self.dice.below(6) {
            0 => Input::Open(at_query(&format!("?made={}&beat={}", self.code(), self.text()))),
            1 => Input::Open(at_query(&format!("?edit={}", self.dice.below(4)))),
            2 => Input::Challenge(self.code()),
            3 => Input::Workshop(WorkshopInput::Daily),
            _ => Input::Go(self.dice.pick(&[Screen::Workshop, Screen::Workshop, Screen::Made, Screen::Editor])),
        }
    }

    pub(super) fn inspect_making(&mut self, input: &Input) {
        let (view, making) = (&self.visitor.view, &mut self.making);
        if !matches!(view.screen, Screen::Ready | Screen::Playing | Screen::Paused | Screen::Over) {
            making.is_in_workshop = matches!(view.screen, Screen::Made | Screen::Editor);
        }
        if matches!(input, Input::Workshop(WorkshopInput::Remove(_))) {
            making.shelved = making.shelved.saturating_sub(1);
        }
        match &view.content {
            Content::Workshop(shelves) => {
                assert_eq!(shelves.unreadable, [0; 0], "a stage was saved that cannot be read");
                let count = shelves.own.len() + shelves.received.len();
                assert!(count >= std::mem::replace(&mut making.shelved, count), "a stage was dropped unasked");
            }
            Content::Made(card) => {
                if let Some(share) = &card.share {
                    assert_eq!(Made::from_code(&share.code).map(|made| made.stage.marks), Ok(card.marks));
                    making.code.clone_from(&share.code);
                }
            }
            _ => {}
        }
    }

    /// As a messenger might have left it.
    pub(super) fn code(&mut self) -> String {
        let code = if self.dice.percent(30) { self.making.code.clone() } else { daily::remix(self.dice.raw()).code() };
        let (start, end) = code.split_at(self.dice.below(code.len() as u32) as usize);
        match self.dice.below(8) {
            0 => start.into(),
            1 => format!("{start}7{end}"),
            2 => format!("Try “{start}\n{end}”."),
            _ => code,
        }
    }

    fn shelves_input(&mut self, keys: &[u32]) -> WorkshopInput {
        match self.dice.below(12) {
            0..3 => WorkshopInput::New,
            3 | 4 => WorkshopInput::Template(self.dice.pick(&templates::ALL.each_ref()).key.into()),
            5 => WorkshopInput::RemixStage(self.dice.below(64)),
            6 | 7 => WorkshopInput::Open(self.dice.pick(keys)),
            8 => WorkshopInput::Code(if self.dice.percent(80) { self.code() } else { self.text() }),
            9 => WorkshopInput::Remove(self.dice.pick(keys)),
            10 => WorkshopInput::PutBack,
            _ => WorkshopInput::Daily,
        }
    }

    fn editor_input(&mut self, sheet: &Sheet) -> EditorInput {
        match self.dice.below(40) {
            0 => EditorInput::Test,
            1 => self.dice.pick(&[EditorInput::TestCard, EditorInput::Browse, EditorInput::CatchUp]),
            2 => EditorInput::Share,
            3..8 => self.dice.pick(&[EditorInput::Undo, EditorInput::Undo, EditorInput::Redo]),
            8..14 => EditorInput::Choose(self.card()),
            _ => EditorInput::Edit(self.edit(sheet)),
        }
    }

    fn card(&mut self) -> CardAt {
        self.dice.pick(&CardRow::ALL).at(self.dice.pick(&[0, 0, 0, 1, 1, 2, 7, usize::MAX]))
    }

    fn edit(&mut self, sheet: &Sheet) -> Edit {
        let (from, to, dice) = (sheet.chosen.at, self.card(), &mut self.dice);
        let (emoji, slot) = (dice.pick(&Vec::from_iter(stage::Emoji::all())), dice.below(14) as usize);
        let with = [Paint::Emoji(emoji), Paint::Mark(dice.pick(&Badge::ALL)), Paint::Gap];
        let dial = dice.pick(&Vec::from_iter(sheet.dials.iter().chain(&sheet.chosen.dials)));
        let edits = [
            Edit::Name(Name::from_seed(dice.raw())),
            Edit::Land(dice.pick(&Land::ALL)),
            Edit::Goal(dice.pick(&GoalKind::ALL)),
            dice.pick(&[Edit::Want(emoji), Edit::Boss(emoji), Edit::Dish(emoji)]),
            Edit::Turn { dial: dial.dial, to: dice.pick(&dial.offers).value },
            Edit::Add(to.row),
            dice.pick(&[Edit::Copy, Edit::Remove]),
            Edit::Move { from, to },
            Edit::Paint(Stroke { slot: dice.percent(70).then_some(slot), with: dice.pick(&with) }),
            dice.pick(&[Edit::AddSlot, Edit::RemoveSlot(slot)]),
            Edit::Shape(dice.pick(&Shape::ALL)),
            Edit::Path(dice.pick(&Path::ALL)),
            Edit::Trick(dice.pick(&Trick::ALL)),
        ];
        dice.pick(&edits)
    }
}
