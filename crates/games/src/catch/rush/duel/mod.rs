//! The duel: two people at one device each play a whole Rush under the same sky, and the higher score wins.

mod event;
mod gift;
mod half;
#[cfg(test)]
mod tests;
mod tuning;

pub use event::Event;
pub use gift::{Gift, Surprise};
pub use half::{Charge, Half};
use serde::{Deserialize, Serialize};
pub use tuning::Tuning;

use super::{Millis, Rush, Slide};
use crate::catch::{Aspect, Field, Press, SECOND, TICK_MS};
use crate::{CatchMode, Entrant, Fingerprint, Game, InputRole, Mode, ModeId, Outcome, Player, Seed, Tick};

pub static MODE: Mode =
    Mode { longest_replay: 63, can_lose_points: true, ..Mode::of::<Duel>(ModeId::Catch(CatchMode::Duel), "duel") };

pub const PLAYERS: [Player; 2] = [Player::ALL[0], Player::ALL[1]];

/// Tapes store the variant's position, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// It counts only before the first tick.
    Enter(Player, Entrant),
    Press(Player, Press),
    Slide(Player, Slide),
    /// The shape of each half. They always have the same one.
    Resize(Aspect),
}

#[derive(Clone, Debug)]
pub struct Duel {
    tuning: &'static Tuning,
    tick: Tick,
    /// By player.
    pub halves: [Half; 2],
    /// The next gift's place in [`Surprise::ALL`], counted on past its end.
    next_surprise: usize,
    /// Whoever was last said to lead, and when.
    called: Option<(Player, Millis)>,
}

impl Game for Duel {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = &[tuning::V1];

    fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        let half = Half::new(tuning, seed);
        let next_surprise = seed as usize % Surprise::ALL.len();
        Self { tuning, tick: 0, halves: [half.clone(), half], next_surprise, called: None }
    }

    fn apply(&mut self, input: Input, events: &mut Vec<Event>) {
        match input {
            Input::Enter(player, entrant) => self.enter(player, entrant),
            Input::Press(player, press) => self.stroke(player, super::Input::Press(press), events),
            Input::Slide(player, slide) => self.stroke(player, super::Input::Slide(slide), events),
            Input::Resize(aspect) => {
                let field = self.field_for(aspect);
                self.halves.iter_mut().for_each(|half| half.rush.field = field);
            }
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.tick += 1;
        if self.now() <= 0 {
            return events.extend(self.tick.is_multiple_of(SECOND).then(|| Event::CountedIn { left: self.count_in() }));
        }
        for player in PLAYERS {
            self.play_half(player, events, Rush::step);
            self.carry_gift(player, events);
        }
        if self.outcome().is_some() { events.push(Event::TimeUp) } else { self.call_lead(events) }
    }

    fn role(_: Input) -> InputRole {
        InputRole::MayScore
    }

    fn score(&self) -> u64 {
        self.halves[0].score().max(self.halves[1].score())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.halves[0].rush.outcome().map(|_| Outcome::Won)
    }

    /// Version 1's digest. Gifts and calls change no score, so it leaves them out.
    fn digest(&self) -> Fingerprint {
        Fingerprint::of(&(self.tick, self.halves.each_ref().map(|half| (half.rush.digest(), half.score()))))
    }
}

/// What the players can see.
impl Duel {
    /// The halves' time, which is negative while they are counted in.
    pub fn now(&self) -> Millis {
        (self.tick * TICK_MS) as Millis - self.tuning.count_in
    }

    /// The whole seconds until the sky begins, rounded up.
    pub fn count_in(&self) -> u32 {
        self.now().min(0).unsigned_abs().div_ceil(1000)
    }

    /// `None` for a third or a fourth player.
    pub fn half(&self, player: Player) -> Option<&Half> {
        self.halves.get(player.index())
    }

    /// `None` while the scores are level. At the end that is a draw.
    pub fn leader(&self) -> Option<Player> {
        let [first, second] = self.halves.each_ref().map(Half::score);
        (first != second).then_some(PLAYERS[usize::from(second > first)])
    }

    /// The field of a half that has this shape.
    pub fn field_for(&self, Aspect(aspect): Aspect) -> Field {
        let [Aspect(tallest), Aspect(widest)] = self.tuning.shapes;
        Field::new(Aspect(aspect.clamp(tallest, widest)))
    }

    /// Ticks until something changes other than steady flight, if the players do nothing. At least 1.
    pub fn ticks_to_next_event(&self) -> Tick {
        if self.now() < 0 {
            return SECOND - self.tick % SECOND;
        }
        let skies = self.halves.iter().map(|half| half.rush.ticks_to_next_event());
        let gifts = self.halves.iter().filter_map(|half| half.gift).map(|gift| gift.sent + Gift::FLIGHT - self.now());
        skies.chain(gifts.filter(|&wait| wait > 0).map(|wait| wait.unsigned_abs() / TICK_MS)).fold(SECOND, Tick::min)
    }
}

impl Duel {
    /// A handicap is paid to the other player, who catches up faster. Equal ones cancel out.
    fn enter(&mut self, player: Player, entrant: Entrant) {
        let Some(half) = self.halves.get_mut(player.index()).filter(|_| self.tick == 0) else { return };
        half.entrant = entrant;
        let [first, second] = self.halves.each_ref().map(|half| half.entrant.handicap.level());
        self.halves[0].boost = self.tuning.boosts[second.saturating_sub(first)];
        self.halves[1].boost = self.tuning.boosts[first.saturating_sub(second)];
    }

    fn stroke(&mut self, player: Player, input: super::Input, events: &mut Vec<Event>) {
        self.play_half(player, events, |rush, events| rush.apply(input, events));
    }

    fn play_half(
        &mut self,
        player: Player,
        events: &mut Vec<Event>,
        play: impl FnOnce(&mut Rush, &mut Vec<super::Event>),
    ) {
        let rival_score = self.halves[usize::from(player == Player::FIRST)].score();
        let Some(half) = self.halves.get_mut(player.index()) else { return };
        for event in half.play(rival_score, play) {
            events.push(Event::InHalf { player, event });
            if event == super::Event::FrenzyBegan {
                self.send_gift(player);
            }
        }
    }

    fn send_gift(&mut self, from: Player) {
        let surprise = Surprise::ALL[self.next_surprise % Surprise::ALL.len()];
        self.next_surprise += 1;
        self.halves[1 - from.index()].gift = Some(Gift { surprise, sent: self.now() });
    }

    fn carry_gift(&mut self, player: Player, events: &mut Vec<Event>) {
        let now = self.now();
        let gift = &mut self.halves[player.index()].gift;
        gift.take_if(|gift| now >= gift.sent + Gift::FLIGHT + Gift::SHOW);
        let opened = gift.filter(|gift| now == gift.sent + Gift::FLIGHT);
        events.extend(opened.map(|Gift { surprise, .. }| Event::GiftOpened { player, surprise }));
    }

    /// The first to score has overtaken nobody, and a close race is called only now and then.
    fn call_lead(&mut self, events: &mut Vec<Event>) {
        let Some(player) = self.leader() else { return };
        let now = self.now();
        let (last, at) = *self.called.get_or_insert((player, now));
        if player != last && now >= at + self.tuning.between_calls {
            self.called = Some((player, now));
            events.push(Event::TookLead { player });
        }
    }
}
