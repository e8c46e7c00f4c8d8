use arcade::profile::Profile;
use arcade::{Arcade, Content, Request, View};
use sim::Trace;

/// Hands each input over on the first frame after it happened.
fn perform(trace: &Trace, frames_per_second: f64) -> (View, String) {
    let mut arcade = Arcade::new(Profile::default(), 0);
    let mut pending = &trace.inputs[..];
    for frame in 0.. {
        let now = f64::from(frame) * 1000.0 / frames_per_second;
        let (due, later) = pending.split_at(pending.partition_point(|input| input.at <= now));
        pending = later;
        let view = arcade.respond(Request { now, inputs: due.to_vec() }).expect("times are valid").view;
        if let Content::Result(result) = view.content.clone() {
            return (view, result.ending.fingerprint.clone());
        }
    }
    unreachable!()
}

#[test]
fn every_frame_rate_ends_on_the_same_state_as_the_rules_alone() {
    for trace in sim::replays::traces() {
        for rate in [30.0, 60.0, 62.2, 120.0, 144.0] {
            let (view, fingerprint) = perform(&trace, rate);
            assert!(
                (0.0..1000.0 / rate + 0.002).contains(&(view.now - trace.end)),
                "it ends on the first frame it can"
            );
            assert_eq!(view.score, trace.score);
            assert_eq!(fingerprint, trace.fingerprint);
        }
    }
}

#[test]
fn one_input_fewer_changes_the_fingerprint() {
    let mut trace = sim::replays::traces().remove(1);
    trace.inputs.remove(4);
    assert_ne!(perform(&trace, 30.0).1, trace.fingerprint);
}
