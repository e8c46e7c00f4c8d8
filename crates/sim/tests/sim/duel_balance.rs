use games::Handicap;
use sim::catch::rush::duel::{frenzies, wins};
use sim::people::{CHILD, EXPERT, MEDIAN};

#[test]
fn a_slow_and_clumsy_child_sends_a_gift_in_every_duel() {
    let counts = frenzies(CHILD.slower().clumsier(), 20);
    assert!(counts[0] >= 1, "{counts:?}");
}

#[test]
fn neither_half_is_favoured() {
    let wins = wins([MEDIAN; 2], Handicap::None, 100);
    assert!((40..=60).contains(&wins), "{wins}");
}

#[test]
fn a_handicap_brings_an_uneven_pair_near_to_even() {
    for (pair, handicap) in [([MEDIAN, CHILD], Handicap::Heavy), ([EXPERT, MEDIAN], Handicap::Light)] {
        let (without, with) = (wins(pair, Handicap::None, 10), wins(pair, handicap, 40));
        assert!(without == 0 && (25..=75).contains(&with), "{}: {without}% and {with}%", pair[1].name);
    }
}
