//! What a shell answers the page with. In play, that leaves out what the page knows already.

use std::mem::swap;

use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::Scene;
use crate::command::PageCommand;
use crate::view::View;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Reply {
    pub view: View,
    pub commands: Vec<PageCommand>,
}

/// The fields of a `View` that change all the time in play.
#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Motion {
    pub now: f64,
    pub wake_at: Option<f64>,
    pub scene: Option<Scene>,
    pub score: u64,
    pub scores: Vec<u64>,
}

/// A reply as it crosses the bridge. In a short one, the rest of the view is as it was.
#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
pub enum Answer {
    Whole(Box<Reply>),
    Short { view: Motion, commands: Vec<PageCommand> },
}

/// Remembers the last view, so as to leave out of the next what has not changed.
#[derive(Default)]
pub struct Abridger {
    /// Without its motion. As JSON, so that no field can be left out of the comparison.
    last: Option<String>,
}

impl Abridger {
    /// It is for the page to say `may_be_short`, since only the page knows whether it still has the last view.
    pub fn answer(&mut self, mut reply: Reply, may_be_short: bool) -> Answer {
        let mut motion = Motion::default();
        motion.swap_with(&mut reply.view);
        let rest = may_be_short.then(|| serde_json::to_string(&reply.view).ok()).flatten();
        if rest.is_some() && rest == self.last {
            return Answer::Short { view: motion, commands: reply.commands };
        }
        self.last = rest;
        motion.swap_with(&mut reply.view);
        Answer::Whole(Box::new(reply))
    }
}

impl Motion {
    fn swap_with(&mut self, view: &mut View) {
        swap(&mut self.now, &mut view.now);
        swap(&mut self.wake_at, &mut view.wake_at);
        swap(&mut self.scene, &mut view.scene);
        swap(&mut self.score, &mut view.score);
        swap(&mut self.scores, &mut view.scores);
    }
}
