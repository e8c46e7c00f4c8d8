//! Whether a board takes a run: first what its header says, and then what happens when it is played.

use games::{Day, Game, InputRole, Mode, Recording, Run, Tick, WithRules};
use replay::{Header, Replay};

use crate::refusal::Refusal;

/// Verifying asks whether it may go on after this many ticks, or this many inputs.
const STRIDE: Tick = 256;

pub struct Verified {
    pub score: u64,
    /// The inputs that made the score. Copies of a run agree in these, whatever was done to the header and
    /// whatever idle inputs were added.
    pub moves: Vec<u8>,
}

/// The checks that need no playing.
pub fn admit(mode: &'static Mode, day: Day, file: &[u8]) -> Result<Replay, Refusal> {
    let (replay, daily) = (Replay::decode(file)?, mode.daily_run(day).ok_or(Refusal::NoSuchBoard)?);
    let &Header { run, conditions, .. } = replay.header();
    let faults = [
        (run.mode != mode, Refusal::OtherMode),
        (conditions.daily.is_some_and(|played| played != day), Refusal::OtherDay),
        (run.seed != daily.seed, Refusal::OtherSeed),
        (run.rules != daily.rules, Refusal::OtherRules),
        (conditions.speed != 100, Refusal::Slowed),
    ];
    faults.into_iter().find(|&(is_so, _)| is_so).map_or(Ok(replay), |(_, refusal)| Err(refusal))
}

/// Plays the run, for as long as `has_time` says so.
pub fn verify(replay: &Replay, has_time: &mut dyn FnMut() -> bool) -> Result<Verified, Refusal> {
    let mode = replay.header().run.mode;
    if mode.daily.is_none() {
        return Err(Refusal::NoSuchBoard);
    }
    mode.with_rules(Audit { replay, has_time })
}

struct Audit<'a> {
    replay: &'a Replay,
    has_time: &'a mut dyn FnMut() -> bool,
}

impl WithRules for Audit<'_> {
    type Output = Result<Verified, Refusal>;

    fn with<G: Game>(self) -> Self::Output {
        play::<G>(self.replay, self.has_time)
    }
}

fn play<G: Game>(replay: &Replay, has_time: &mut dyn FnMut() -> bool) -> Result<Verified, Refusal> {
    let &Header { run: id, ticks, score, fingerprint, .. } = replay.header();
    let recording = Recording::<G::Input>::from_tape(id.code(), ticks, replay.tape()).ok_or(Refusal::Altered)?;
    let mut run = Run::<G>::under(id.rules, id.seed).ok_or(Refusal::OtherRules)?;
    let (mut moves, mut scored) = (Vec::<(Tick, G::Input)>::new(), (0, 0));
    for (count, (tick, input)) in (0..).zip(recording.inputs) {
        advance(&mut run, tick, has_time)?;
        note_points(&run, moves.len(), &mut scored);
        if count % STRIDE == 0 && !has_time() {
            return Err(Refusal::TooSlowToVerify);
        }
        let before = run.game().score();
        run.apply(input);
        run.take_events();
        let is_move = match G::role(input) {
            InputRole::MayScore => run.game().score() != before,
            InputRole::Steers => moves.last().is_none_or(|&(last, _)| last != tick),
            InputRole::Continues => return Err(Refusal::Continued),
        };
        moves.extend(is_move.then_some((tick, input)));
    }
    advance(&mut run, ticks, has_time)?;
    note_points(&run, moves.len(), &mut scored);
    moves.truncate(scored.1);
    let holds = (run.game().score(), Some(run.fingerprint())) == (score, fingerprint);
    holds.then(|| Verified { score, moves: games::tape(0, &moves) }).ok_or(Refusal::Altered)
}

/// `scored` is the score, with the number of moves that there had been when it last changed.
fn note_points<G: Game>(run: &Run<G>, moves: usize, scored: &mut (u64, usize)) {
    if run.game().score() != scored.0 {
        *scored = (run.game().score(), moves);
    }
}

fn advance<G: Game>(run: &mut Run<G>, tick: Tick, has_time: &mut dyn FnMut() -> bool) -> Result<(), Refusal> {
    while run.tick() < tick && run.game().outcome().is_none() {
        run.advance_to(tick.min((run.tick() + 1).next_multiple_of(STRIDE)));
        if run.tick().is_multiple_of(STRIDE) && !has_time() {
            return Err(Refusal::TooSlowToVerify);
        }
    }
    Ok(())
}
