mod bosses;
mod codes;
mod largest;
mod limits;
mod made;
mod mechanics;
mod meter;
mod slides;
mod stages;
mod trials;
mod version_1;

use super::*;
use crate::catch::Kind;

const SCORE: &str = r#""score""#;

struct Test {
    game: Journey,
    events: Vec<Event>,
}

impl Test {
    /// A stage of a minute with this goal, whose one wave hangs in the sky for ten seconds.
    fn of(goal: &str, items: &str) -> Self {
        Self::with(&Self::hanging(goal, items))
    }

    fn hanging(goal: &str, items: &str) -> String {
        format!(
            r#"goal = {goal}
            waves = [{{ of = "{items}", shape = "grid", path = "hang", life = 10000, gap = 11000 }}]"#
        )
    }

    fn with(rules: &str) -> Self {
        let text = format!("land = 'orchard'\nseed = 1\nseconds = 60\nmarks = [100, 200, 300]\n{rules}");
        let stage = toml::from_str(&text).expect("the test's stage is sound");
        Self::begun(Journey::of(Journey::newest_rules(), 1, stage))
    }

    fn begun(game: Journey) -> Self {
        let mut test = Self { game, events: Vec::new() };
        test.wait(2100);
        test
    }

    fn wait(&mut self, ms: u32) {
        for _ in 0..ms / TICK_MS {
            if self.game.outcome.is_none() {
                self.game.step(&mut self.events);
            }
        }
    }

    fn wait_until(&mut self, is_done: impl Fn(&Journey) -> bool) {
        while !is_done(&self.game) {
            assert_eq!(self.game.outcome, None, "the stage ended first");
            self.wait(TICK_MS);
        }
    }

    fn find(&self, is_wanted: impl Fn(Look) -> bool) -> Flight {
        self.game.flying().find(|flight| is_wanted(self.game.look(flight))).expect("it is in the air").clone()
    }

    fn press(&mut self, at: Point) {
        self.game.apply(Input::Press(Press { at, lag_ms: TICK_MS as u8 }), &mut self.events);
    }

    fn tap_where(&mut self, is_wanted: impl Fn(Look) -> bool) {
        self.press(self.find(is_wanted).centre(self.game.field, self.game.now));
    }

    /// Each of these in turn, with spaces between them.
    fn tap(&mut self, emoji: &str) {
        emoji.split(' ').for_each(|emoji| self.tap_where(|look| look.emoji == emoji));
    }

    fn count(&self, emoji: &str) -> usize {
        self.game.flying().filter(|flight| self.game.look(flight).emoji == emoji).count()
    }

    fn progress(&self) -> u32 {
        self.game.meter().value
    }

    /// Stings it, and waits until it can be stung again.
    fn sting(&mut self) {
        self.tap("💀");
        self.wait(1000);
    }
}
