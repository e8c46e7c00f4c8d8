use super::*;

const STAR: Order = Order::Gesture(Gesture::Stamp(Motif::Star));

#[test]
fn a_face_shows_to_everyone_and_cannot_be_made_to_flicker() {
    let mut meadow = Meadow::new();
    meadow.order(ME, Order::Gesture(Gesture::Face(Face::Cool)));
    meadow.order(ME, Order::Gesture(Gesture::Face(Face::Sad)));
    assert_eq!(meadow.world.snapshot().statuses[0].face, Face::Cool);
}

#[test]
fn stamps_lie_at_the_feet_and_come_at_most_five_a_second() {
    let mut meadow = Meadow::new();
    for _ in 0..SECOND {
        meadow.order(ME, STAR);
        meadow.wait(1);
    }
    let stamps = Vec::from_iter(meadow.world.snapshot().stamps.into_iter().map(|(_, stamp)| stamp));
    assert_eq!(stamps, [Stamp { by: ME, motif: Motif::Star, at: MIDDLE }; 5]);
}

#[test]
fn a_seats_stamps_push_out_its_own_oldest_and_nobody_elses() {
    let mut meadow = Meadow::new();
    meadow.order(FOE, STAR);
    meadow.order(ME, Order::Gesture(Gesture::Stamp(Motif::Gem)));
    for _ in 0..300 {
        meadow.wait(TUNING.stamp_gap);
        meadow.order(ME, STAR);
    }
    let stamps = &meadow.world.stamps;
    assert_eq!([ME, FOE].map(|seat| stamps.iter().filter(|stamp| stamp.by == seat).count()), [24, 1]);
    assert!(stamps.iter().all(|stamp| stamp.motif == Motif::Star));
}

#[test]
fn a_face_or_a_stamp_that_the_rules_lack_is_ignored() {
    static PLAIN: Tuning = Tuning { faces: &[Face::Smile], motifs: &[Motif::Star], ..v1::V1 };
    let mut meadow = Meadow { world: World::new(&PLAIN, 1), events: Vec::new() };
    meadow.order(ME, Order::Gesture(Gesture::Face(Face::Sad)));
    meadow.order(ME, Order::Gesture(Gesture::Stamp(Motif::Gem)));
    assert_eq!(meadow.events, []);
}
