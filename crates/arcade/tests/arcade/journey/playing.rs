//! What a stage looks and sounds like, and how it is controlled.

use arcade::cabinets::catch::reticle::ReticleInput;
use games::catch::journey::SLIDING_STAGE;

use super::*;

#[test]
fn each_mark_is_heard_and_a_clear_peaks_in_an_empty_sky_before_its_stars_land() {
    let mut visitor = Visitor::on_stage(1);
    while visitor.journey().stars == 0 {
        visitor.tap_the_best();
    }
    let heard = visitor.take_sounds();
    let cheers = [Sound::LevelUp, Sound::Medal, Sound::NewBest, Sound::Fanfare];
    assert_eq!(Vec::from_iter(heard.into_iter().filter(|sound| cheers.contains(sound))), cheers);

    visitor.wait(1300.0);
    visitor.tap(900.0, 900.0);
    assert_eq!((visitor.view.screen, visitor.flights.len(), visitor.take_sounds()), (Screen::Playing, 0, Vec::new()));
    visitor.wait(150.0);
    assert!(visitor.is_over() && visitor.take_sounds().contains(&Sound::Stars(3)));
}

#[test]
fn a_slide_along_the_hands_way_takes_the_whole_row() {
    let mut visitor = Visitor::on_stage(SLIDING_STAGE);
    visitor.wait_until(|visitor| !visitor.journey().guide.as_ref().unwrap().is_empty());
    let way = Vec::from_iter(visitor.journey().guide.iter().flatten().map(|at| [at.x, at.y].map(f64::from)));
    visitor.wait(1000.0);
    visitor.tap(way[0][0], way[0][1]);
    for pair in way.windows(2) {
        visitor.send(Input::Control(Control::Slide { from: pair[0], to: pair[1] }));
    }
    assert!(visitor.journey().combo as usize >= way.len());
    visitor.wait(7000.0);
    assert_eq!((&visitor.journey().guide, &Visitor::on_stage(1).journey().guide), (&None, &None));
}

/// With the eight ways of the arrows, and an action key that is never held.
#[test]
fn keys_alone_clear_a_stage_of_each_kind() {
    for number in [1, 2, 4, 12, 21, 40] {
        let mut visitor = Visitor::on_stage(number);
        let hold = |visitor: &mut Visitor, direction, is_pressed| {
            visitor.send(Input::Control(Control::Reticle(Some(ReticleInput { direction, is_pressed, from: None }))));
        };
        hold(&mut visitor, [0.0; 2], false);
        while !visitor.is_over() && visitor.journey().meter.stars == 0 {
            let ring = visitor.sky().reticle.unwrap().at;
            let gaps = visitor.worth_a_tap().into_iter().map(|(x, y)| [x - f64::from(ring.x), y - f64::from(ring.y)]);
            let gap = gaps.min_by_key(|[x, y]| (x * x + y * y) as u64);
            let direction = gap.unwrap_or_default().map(|part| if part.abs() < 120.0 { 0.0 } else { part.signum() });
            let is_on_it = gap.is_some() && direction == [0.0; 2];
            hold(&mut visitor, direction, is_on_it);
            hold(&mut visitor, direction, false);
            visitor.wait(if is_on_it { 600.0 } else { 50.0 });
        }
        assert!(visitor.journey().meter.stars > 0, "stage {number}");
    }
}

#[test]
fn a_locked_stage_answers_with_a_sound() {
    let mut visitor = Visitor::at_journey(cleared(4), "");
    visitor.visit(MAP).take_sounds();
    visitor.press(Input::Stage(9));
    assert_eq!((visitor.map().chosen, visitor.take_sounds()), (None, vec![Sound::Bonk]));
}
