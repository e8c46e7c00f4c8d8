use arcade::{Action, Input, Page, Stamped};
use games::GameId;
use games::{Game, Run, Seed};
use serde::Serialize;

/// A simulated run as the page would have reported it. Any shell, at any frame rate, must end on its fingerprint.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    pub inputs: Vec<Stamped>,
    /// When the run ends, in page time. Times are whole microseconds, so this is rounded up.
    pub end: f64,
    pub score: u64,
    pub fingerprint: String,
}

impl Trace {
    pub(crate) fn opening(game: GameId, seed: Seed) -> [Input; 2] {
        let page = Page { query: format!("game={}&seed={seed}", game.name()), ..Page::default() };
        [Input::Open(page), Input::Action(Action::Start)]
    }

    /// `inputs` are timed from the press on ▶️.
    pub(crate) fn new<G: Game>(game: GameId, run: &Run<G>, inputs: impl Iterator<Item = Stamped>) -> Self {
        let opening = Self::opening(game, run.recording().seed).map(|input| Stamped { at: 0.0, input });
        Self {
            inputs: opening.into_iter().chain(inputs).collect(),
            end: (1e6 * f64::from(run.tick()) / f64::from(G::TICKS_PER_SECOND)).ceil() / 1000.0,
            score: run.game().score(),
            fingerprint: run.fingerprint().to_string(),
        }
    }
}
