use games::catch::rush::Grade;
use sim::catch::rush::{CARELESS, CASUAL, EXPERT, Hand, NOVICE, RANDOM, SCRIBBLER, Style, Summary};

/// Seeds with no twist, and then with each.
const FIRST_SEEDS: [u32; 8] = [1, 1_000_000, 2_000_000, 3_000_000, 4_000_000, 5_000_000, 6_000_000, 7_000_000];

fn median(hand: Hand, first_seed: u32) -> u64 {
    Summary::of(hand, first_seed..first_seed + 30).score_at_percentile(50)
}

#[test]
fn at_the_same_rate_a_careful_player_scores_half_as_much_again_as_a_careless_one() {
    for (careful, careless) in [(CASUAL, CARELESS), (EXPERT, Hand { style: Style::Careless, ..EXPERT })] {
        for seed in FIRST_SEEDS {
            let (careful, careless) = (median(careful, seed), median(careless, seed));
            assert!(careful * 2 >= careless * 3, "{careful} against {careless} from seed {seed}");
        }
    }
}

#[test]
fn random_tapping_and_scribbling_at_any_speed_score_less_than_the_novice() {
    let scribblers = [5_000, 15_000, 30_000].map(|finger_speed| Hand { finger_speed, ..SCRIBBLER });
    for seed in FIRST_SEEDS {
        let novice = median(NOVICE, seed);
        for hand in scribblers.into_iter().chain([RANDOM]) {
            assert!(median(hand, seed) < novice, "{} against {novice} from seed {seed}: {hand:?}", median(hand, seed));
        }
    }
}

#[test]
fn each_step_in_skill_earns_a_better_grade() {
    let grades = [RANDOM, NOVICE, CASUAL, EXPERT].map(|hand| Summary::of(hand, 1..=60).median_grade());
    assert!(grades.is_sorted_by(|worse, better| worse < better) && grades[0] == Grade::D, "{grades:?}");
}
