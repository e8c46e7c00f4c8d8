//! A stage that is being edited, with its history and its proofs.

use std::mem::replace;

use games::catch::journey::made::Made;
use games::catch::journey::stage::Stage;

use super::apply::apply;
use super::card::CardAt;
use super::draft::Draft;
use super::edit::{Edit, Refusal};
use super::kit::Kit;
use super::met::Met;

/// If it opens with a valid stage, then it holds a valid one whatever is done to it.
#[derive(Clone, Debug)]
pub struct Editor {
    pub(super) present: Draft,
    pub(super) kit: Kit,
    past: Vec<Draft>,
    undone: Vec<Draft>,
    /// While one picker's offers are tried in turn: the last of them, and the draft before the first. Each starts from
    /// that draft, so what one has added or cut is not left behind by the next.
    trial: Option<(Edit, Draft)>,
    /// Each design that its maker has cleared, with the marks that this set.
    proofs: Vec<Stage>,
}

impl Editor {
    /// What the stage has counts as met.
    pub fn new(made: Made, is_proven: bool, mut met: Met) -> Self {
        met.meet(&made.stage);
        let proofs = Vec::from_iter(is_proven.then(|| made.stage.clone()));
        Self {
            present: Draft::new(made),
            kit: Kit::new(met),
            past: Vec::new(),
            undone: Vec::new(),
            trial: None,
            proofs,
        }
    }

    /// For a draft that was made by editing `cleared`. One undoing leads back to that, with its marks.
    pub fn recall(&mut self, cleared: Made) {
        self.kit.met.meet(&cleared.stage);
        self.proofs.push(cleared.stage.clone());
        self.past.push(Draft::new(cleared));
    }

    /// Offers this too.
    pub fn meet(&mut self, met: Met) {
        self.kit.met.merge(met);
    }

    pub fn made(&self) -> &Made {
        &self.present.made
    }

    pub fn chosen(&self) -> CardAt {
        self.present.chosen
    }

    pub fn choose(&mut self, at: CardAt) -> Result<(), Refusal> {
        self.present.keys(at.row).get(at.index).ok_or(Refusal::Needed)?;
        if at != self.chosen() {
            (self.present.chosen, self.trial) = (at, None);
        }
        Ok(())
    }

    /// One that changes nothing is not a step to undo.
    pub fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        let (start, mut next) = (self.start_of(edit).clone(), self.attempt(edit)?);
        take_marks(&mut next.made.stage, &self.proofs);
        if next.made != self.present.made || !next.has_same_cards(&self.present) {
            self.past.push(replace(&mut self.present, next));
            self.undone.clear();
            self.trial = Some((edit, start));
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        let earlier = self.past.pop().ok_or(Refusal::Needed)?;
        let left = self.return_to(earlier);
        self.undone.push(left);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let later = self.undone.pop().ok_or(Refusal::Needed)?;
        let left = self.return_to(later);
        self.past.push(left);
        Ok(())
    }

    /// `cleared` has the marks of its maker's run. Whenever the editor has that design, it has those marks.
    pub fn prove(&mut self, cleared: Stage) {
        self.proofs.retain(|proof| proof.design() != cleared.design());
        self.proofs.push(cleared);
        take_marks(&mut self.present.made.stage, &self.proofs);
    }

    pub fn is_proven(&self) -> bool {
        self.proofs.contains(self.present.stage())
    }

    pub(super) fn attempt(&self, edit: Edit) -> Result<Draft, Refusal> {
        apply(edit, self.start_of(edit), &self.kit)
    }

    fn start_of(&self, edit: Edit) -> &Draft {
        self.trial.as_ref().filter(|(last, _)| edit.replaces(*last)).map_or(&self.present, |(_, start)| start)
    }

    fn return_to(&mut self, mut draft: Draft) -> Draft {
        take_marks(&mut draft.made.stage, &self.proofs);
        self.trial = None;
        replace(&mut self.present, draft)
    }
}

fn take_marks(stage: &mut Stage, proofs: &[Stage]) {
    let design = stage.design();
    stage.marks = proofs.iter().find(|proof| proof.design() == design).map_or(stage.marks, |proof| proof.marks);
}
