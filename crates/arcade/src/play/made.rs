//! What a run does only if its stage is a made one: it keeps a best with that stage, or proves it.

use games::Outcome;
use goals::Feats;
use replay::Replay;
use replay::made::Tape;

use super::Play;
use crate::context::Context;
use crate::launcher::Source;
use crate::report::{Occasion, Report};
use crate::{desk, shelving};

impl Play {
    pub fn is_made(&self) -> bool {
        self.run().mode.is_made()
    }

    /// The best on its made stage, with this run once that has cleared the whole of it.
    pub fn made_best(&self, source: Source) -> u64 {
        let counts = self.outcome() == Some(Outcome::Won) && !matches!(source, Source::Test { from: Some(_), .. });
        self.stakes.best.max(if counts { self.score() } else { 0 })
    }

    /// Those that its stage has earned so far.
    pub fn stars(&self) -> u8 {
        self.cabinet.progress().stage.map_or(0, |stage| stage.stars)
    }

    pub(super) fn file_made(&mut self, report: &mut Report, occasion: Occasion, cx: &mut Context) {
        let clear = report.summary.as_ref().and_then(|summary| summary.replay.as_ref()).filter(|_| report.stars > 0);
        match (cx.launcher.source, clear) {
            // A part of a stage is practice, and counts for no mission.
            (Source::Test { from: Some(_), .. }, _) => report.feats = Feats::default(),
            (Source::Test { .. }, Some(clear)) => {
                let is_first = self.prove(clear, cx);
                if is_first == Some(true) {
                    report.feats.note_proof();
                }
            }
            // A paused run may yet lose points, but one that is suspended may never come back.
            (Source::Made, Some(clear)) if report.has_ended || occasion == Occasion::Suspending => {
                if let Ok(Tape { trial, .. }) = Tape::read(clear.header(), clear.tape()) {
                    shelving::note_best(trial.made(), report.conditions.speed, report.score, cx);
                }
            }
            _ => {}
        }
    }

    /// Returns whether that was the stage's first proof, or `None` if it was no proof. A later one can only raise the marks.
    fn prove(&mut self, clear: &Replay, cx: &mut Context) -> Option<bool> {
        let tape = Tape::read(clear.header(), clear.tape()).ok().filter(|_| !self.conditions().is_slow())?;
        let proved = tape.trial.proved_by(&tape.play())?;
        let editor = cx.desk.editor()?;
        let is_first = !editor.is_proven();
        (is_first || proved.stage.marks[2] > editor.made().stage.marks[2]).then(|| {
            desk::prove(proved, cx);
            self.has_proved = true;
            is_first
        })
    }
}
