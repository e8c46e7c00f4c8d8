use games::catch::rush::duel::{Duel, Half, Input, PLAYERS};
use games::{Handicap, Player, Run};
use sim::catch::rush::duel::{frenzies, play, wins};
use sim::people::{CHILD, EXPERT, MEDIAN};

#[test]
fn a_slow_and_clumsy_child_sends_a_gift_in_every_duel() {
    let counts = frenzies(CHILD.slower().clumsier(), 20);
    assert!(counts[0] >= 1, "{counts:?}");
}

#[test]
fn neither_half_is_favoured_so_players_who_swap_halves_swap_scores() {
    let other = |player: Player| PLAYERS[1 - player.index()];
    let scores = |run: &Run<Duel>| run.game().halves.each_ref().map(Half::score);
    for seed in 1..=10 {
        let run = play([(MEDIAN, Handicap::Light), (CHILD, Handicap::None)], seed);
        let mut swapped = run.recording().clone();
        for (_, input) in &mut swapped.inputs {
            if let Input::Enter(player, _) | Input::Press(player, _) | Input::Slide(player, _) = input {
                *player = other(*player);
            }
        }
        let [first, second] = scores(&run);
        assert_eq!(Run::replay(&swapped).map(|run| scores(&run)), Some([second, first]));
    }
}

#[test]
fn equal_players_win_about_as_often_as_each_other() {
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
