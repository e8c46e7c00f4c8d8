use replay::Replay;
use sim::replays;

#[test]
fn ten_minutes_of_an_experts_catch_take_under_20_kb() {
    let bytes = replays::file(&replays::long_catch(), 10);
    let replay = Replay::decode(&bytes).expect("it was just written");
    assert_eq!((replay.length().as_secs(), replay.verify()), (600, Ok(())));
    println!("{} bytes", bytes.len());
    assert!(bytes.len() < 20_000);
}
