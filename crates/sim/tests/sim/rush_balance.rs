use games::catch::rush::Grade;
use sim::catch::rush::Summary;
use sim::people::steady::{CASUAL, NOVICE};
use sim::people::{CHILD, EXPERT, MEDIAN, Person, RANDOM, SCRIBBLER, Style};

/// Seeds with no twist, and then with each.
const FIRST_SEEDS: [u32; 8] = [1, 1_000_000, 2_000_000, 3_000_000, 4_000_000, 5_000_000, 6_000_000, 7_000_000];

fn median(person: Person, first_seed: u32) -> u64 {
    Summary::of(person, first_seed..first_seed + 30).score_at_percentile(50)
}

#[test]
fn at_the_same_rate_a_careful_player_scores_half_as_much_again_as_a_careless_one() {
    for person in [CASUAL, EXPERT] {
        for seed in FIRST_SEEDS {
            let (careful, careless) = (median(person, seed), median(Person { style: Style::Careless, ..person }, seed));
            assert!(careful * 2 >= careless * 3, "{}: {careful} against {careless} from seed {seed}", person.name);
        }
    }
}

#[test]
fn random_tapping_and_scribbling_at_any_speed_score_less_than_the_steady_novice() {
    let scribblers = [2.3, 7.0, 14.0].map(|taps_per_second| Person { taps_per_second, ..SCRIBBLER });
    for seed in FIRST_SEEDS {
        let novice = median(NOVICE, seed);
        for person in scribblers.into_iter().chain([Person { taps_per_second: 10.0, ..RANDOM }]) {
            let score = median(person, seed);
            assert!(score < novice, "{score} against {novice} from seed {seed}: {person:?}");
        }
    }
}

#[test]
fn random_tapping_earns_a_d_the_child_a_c_the_median_player_a_b_and_the_expert_an_s() {
    let grades = [RANDOM, CHILD, MEDIAN, EXPERT].map(|person| Summary::of(person, 1..=60).median_grade());
    assert_eq!(grades, [Grade::D, Grade::C, Grade::B, Grade::S]);
}
