use arcade::profile::Profile;
use arcade::replay::Replay;
use arcade::{Action, Arcade, Effect, Input, Request, Stamped};
use sim::catch::{EXPERT, trace};

const TEN_MINUTES: f64 = 600_000.0;

#[test]
fn ten_minutes_of_an_experts_catch_take_under_20_kb() {
    let long_run = (1..).map(|seed| trace(EXPERT, seed)).find(|trace| trace.end > TEN_MINUTES).expect("there is one");
    let pause = Stamped { at: TEN_MINUTES, input: Input::Action(Action::Pause) };
    let mut inputs = long_run.inputs.into_iter().filter(|input| input.at < TEN_MINUTES).chain([pause]).peekable();
    let (mut arcade, mut effects) = (Arcade::new(Profile::default(), 0), Vec::new());
    for now in (0..=6000).map(|step| f64::from(step) * 100.0) {
        let inputs = std::iter::from_fn(|| inputs.next_if(|input| input.at <= now)).collect();
        effects = arcade.update(Request { now, inputs }).expect("times are valid").effects;
    }
    let Some(Effect::Keep { bytes, .. }) = effects.pop() else { panic!("pausing keeps the run") };
    let replay = Replay::decode(&bytes).expect("it was just written");
    assert_eq!((replay.length().as_secs(), replay.verify()), (600, Ok(())));
    println!("{} bytes", bytes.len());
    assert!(bytes.len() < 20_000);
}
