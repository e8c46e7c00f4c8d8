use sim::flap::trek::{Losses, Summary};
use sim::flap::{NOVICE, SKILLS};

#[test]
fn the_novice_scores_about_three_in_classic_and_sees_three_stretches_in_trek() {
    assert!((2..=4).contains(&Summary::median_score_in_classic(NOVICE, 1..=300)));
    assert!(Summary::of(NOVICE, 1..=300).stretches_at_percentile(50) >= 3);
}

/// A kind's share is read both ways: as one kind among ten, and as its part of the stretches that were entered.
#[test]
fn no_kind_of_stretch_takes_more_than_twice_its_share_of_the_losses() {
    for skill in SKILLS {
        let losses = Summary::of(skill, 1..=600).losses();
        assert_eq!(losses.len(), 10);
        for (kind, Losses { entered, lost }) in losses {
            assert!(lost <= 2.0 * entered.min(10.0), "{}, {kind:?}: {lost:.1}% against {entered:.1}%", skill.name);
        }
    }
}

#[test]
fn each_step_in_skill_scores_half_as_much_again_and_takes_more_of_the_stars() {
    let summaries = SKILLS.map(|skill| Summary::of(skill, 1..=100));
    let scores = summaries.each_ref().map(|summary| summary.score_at_percentile(50));
    let stars = summaries.each_ref().map(Summary::stars_taken);
    assert!(scores.is_sorted_by(|worse, better| 3 * worse <= 2 * better), "{scores:?}");
    assert!(stars.is_sorted_by(|worse, better| worse < better), "{stars:?}");
}
