//! What a result adds after a stage: the way on from a clear, and help after a loss.

use games::Outcome;
use serde::Serialize;
use ts_rs::TS;

use crate::context::Context;
use crate::launcher::Source;
use crate::play::Play;
use crate::stages::Help;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageResult {
    pub number: u32,
    pub has_next: bool,
    pub repeats_trick: bool,
    pub offers_slower_try: bool,
    pub offers_skip: bool,
    /// Of all stages.
    pub total_stars: u32,
}

impl StageResult {
    /// `None` unless the run is a stage.
    pub(crate) fn of(play: &Play, cx: &Context) -> Option<Self> {
        let Help { repeats_trick, slower, offers_skip } = help(play, cx).unwrap_or_default();
        Some(Self {
            number: play.run().stage()?,
            has_next: next_stage(play, cx).is_some(),
            repeats_trick,
            offers_slower_try: slower.is_some(),
            offers_skip,
            total_stars: cx.stages()?.total_stars(),
        })
    }
}

pub(super) fn next_stage(play: &Play, cx: &Context) -> Option<Source> {
    let number = play.run().stage().filter(|_| play.outcome() == Some(Outcome::Won))? + 1;
    cx.stages()?.has(number).then_some(Source::stage(number))
}

pub(super) fn slower_try(play: &Play, cx: &Context) -> Option<Source> {
    Some(Source::Stage { number: play.run().stage()?, speed: Some(help(play, cx)?.slower?) })
}

/// Notes the skip, if one is on offer, and returns the stage that it opens.
pub(super) fn skip(play: &Play, cx: &mut Context) -> Option<Source> {
    let number = play.run().stage().filter(|_| help(play, cx).is_some_and(|help| help.offers_skip))?;
    cx.records.edit().record_of_mut(play.run().mode).note_skip(number);
    Some(Source::stage(number + 1))
}

fn help(play: &Play, cx: &Context) -> Option<Help> {
    let number = play.run().stage().filter(|_| play.outcome() == Some(Outcome::Lost))?;
    Some(cx.stages()?.help(number, play.conditions().speed))
}
