use super::*;
use crate::catch::journey::made::{CodeError, Made, Name};
use crate::catch::journey::trial::Trial;
use crate::{Run, Tick};

fn remix(number: u32) -> Made {
    Made::remix(number, Name::default())
}

fn cards(stage: &Stage) -> impl Iterator<Item = Card> {
    let dishes = if let Goal::Recipe(menu) = &stage.goal { menu.len() } else { 0 };
    let row = |length, card: fn(usize) -> Card| (0..length).map(card);
    let waves = row(stage.waves.len(), Card::Wave).chain(row(stage.also.len(), Card::Also));
    let others = row(dishes, Card::Dish).chain(row(stage.phases().len(), Card::Phase));
    waves.chain(others).chain(stage.finale.as_ref().map(|_| Card::Finale))
}

/// Presses one thing that is worth it, five times a second.
fn played(trial: &Trial) -> Run<Journey> {
    let mut run = trial.start();
    while run.game().outcome().is_none() {
        run.advance_to(run.tick() + SECOND / 5);
        let game = run.game();
        let worthy = game.flying().filter(|flight| game.look(flight).is_worth_a_press());
        if let Some(flight) = worthy.max_by_key(|flight| game.look(flight).is_wanted) {
            run.apply(Input::Press(Press { at: flight.centre(game.field, game.now), lag_ms: TICK_MS as u8 }));
        }
    }
    run
}

#[test]
fn every_card_of_every_stage_comes_first_when_it_is_tested() {
    const SOON: Tick = 2 * SECOND + 1;
    for made in (1..=MODE.stage_count()).map(remix) {
        for card in cards(&made.stage) {
            let (stage, mut run) = (&made.stage, Trial::new(made.clone(), Some(card)).start());
            run.advance_to(SOON);
            let game = run.game();
            let is_first = match (card, &stage.goal) {
                (Card::Wave(index), _) => game.stage.waves[0] == stage.waves[index],
                (Card::Also(index), _) => game.stage.also[0] == stage.also[index],
                (Card::Dish(index), Goal::Recipe(menu)) => game.order().unwrap().dish == menu[index].0.character(),
                (Card::Phase(index), _) => {
                    game.stage.phases() == &stage.phases()[index..] && game.stage.marks[0] == game.stage.boss_health()
                }
                _ => game.is_finale(),
            };
            assert!(is_first, "{card:?} of stage {}", stage.seed);
        }
    }
}

#[test]
fn only_a_clear_from_the_start_is_a_proof_and_its_score_is_the_top_mark() {
    for (number, card) in [(1, Card::Wave(0)), (1, Card::Finale), (10, Card::Phase(1))] {
        let [whole, part] = [None, Some(card)].map(|from| Trial::new(remix(number), from));
        let run = played(&whole);
        assert_eq!(whole.proved_by(&run).map(|made| made.stage.marks[2].into()), Some(run.game().score()));
        assert_eq!(whole.proved_by(&whole.start()), None);
        let run = played(&part);
        assert_eq!((run.game().outcome(), part.proved_by(&run)), (Some(Outcome::Won), None), "{card:?}");
    }
}

#[test]
fn a_tape_gives_its_trial_back_unless_it_names_a_card_that_the_stage_lacks() {
    let trial = Trial::new(remix(1), Some(Card::Wave(1)));
    let mut tape = [trial.prologue(), vec![7]].concat();
    assert_eq!(Trial::from_tape(&tape), Ok((trial, &[7][..])));
    let index = tape.len() - 2;
    tape[index] = 99;
    assert_eq!(Trial::from_tape(&tape), Err(CodeError::Altered));
    assert_eq!(Trial::from_tape(&tape[..20]), Err(CodeError::Altered));
}
