use arcade::cabinets::world::steering::{Aim, Steering, Trigger};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const MENUS: [Screen; 6] =
    [Screen::Today, Screen::Records, Screen::Settings, Screen::Data, Screen::Friends, Screen::Hosting];
const ACTIONS: [Action; 11] = [
    Action::SaveReplay,
    Action::Finish,
    Action::Start,
    Action::Pause,
    Action::Resume,
    Action::Restart,
    Action::Continue,
    Action::Home,
    Action::Confirm,
    Action::TogglePause,
    Action::Back,
];

fn number() -> impl Strategy<Value = f64> {
    prop_oneof![8 => 0.0..5000.0, 1 => prop::num::f64::ANY, 1 => Just(1e12)]
}

fn input() -> impl Strategy<Value = Input> {
    prop_oneof![
        4 => prop::sample::select(&ACTIONS).prop_map(Input::Action),
        2 => prop::sample::select(&MENUS).prop_map(Input::Go),
        1 => prop::sample::select(&[HomeInput::Ghost, HomeInput::Online]).prop_map(Input::Home),
        1 => prop::sample::select(&[FriendsInput::CreateRoom, FriendsInput::Host]).prop_map(Input::Friends),
        1 => Just(Input::Data(DataInput::Export)),
        6 => (number(), number()).prop_map(|(x, y)| Input::Control(Control::Tap { x, y })),
        2 => Just(Input::Control(Control::Primary)),
        1 => prop::sample::select(&GameId::ALL).prop_map(|game| HomeInput::Mode(game, game.original_mode().name.into())).prop_map(Input::Home),
        2 => ([number(), number()], prop::option::of([number(), number()]))
            .prop_map(|(walk, pointer)| Input::Control(Control::Steer(Steering { walk, aim: pointer.map_or(Aim::Assisted, Aim::At), trigger: Trigger::Held }))),
        1 => ".*|[a-z.:/]{0,9}".prop_map(SettingsInput::Server).prop_map(Input::Settings),
        1 => ".*|[B-H]{5}".prop_map(FriendsInput::Join).prop_map(Input::Friends),
        1 => any::<u32>().prop_map(Input::Clock),
        1 => any::<u32>().prop_map(|seed| Input::Challenge(seed.to_string())),
        1 => Just(Input::Records(RecordsInput::Watch(Shelf::Latest))),
        1 => any::<u32>().prop_map(|ms| Input::Transport(Transport::Seek(ms % 9000))),
        1 => any::<bool>().prop_map(Input::Focus),
        1 => number().prop_map(Input::Resize),
        1 => any::<u8>().prop_map(SettingsInput::Volume).prop_map(Input::Settings),
        1 => (".*", ".*").prop_map(|(query, locale)| Input::Open(Page { query, locales: vec![locale], ..Page::default() })),
    ]
}

#[test]
fn a_request_with_an_impossible_time_is_refused_whole() {
    for time in [f64::NAN, f64::INFINITY, -1.0, 1e300] {
        let mut visitor = Visitor::new();
        let start = |at| Stamped { at, input: Input::Action(Action::Start) };
        for (now, inputs) in [(time, vec![start(0.0)]), (1.0, vec![start(0.0), start(time)])] {
            assert_eq!(visitor.arcade.respond(Request { now, inputs }).err(), Some(BadTime));
        }
        visitor.wait(10.0);
        assert_eq!(visitor.view.screen, Screen::Home);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_request_panics_or_lowers_the_best(
        requests in prop::collection::vec((number(), prop::collection::vec((number(), input()), 0..4)), 0..150),
    ) {
        let mut arcade = Arcade::new(Profile::default(), 1);
        let mut best = 0;
        for (now, inputs) in requests {
            let inputs = inputs.into_iter().map(|(at, input)| Stamped { at, input }).collect();
            let Ok(Response { view, .. }) = arcade.respond(Request { now, inputs }) else { continue };
            prop_assert!(*arcade.profile().settings.volume <= 100 && view.wake_at.is_none_or(|wake_at| wake_at > view.now));
            if view.game == GameId::Catch {
                prop_assert!(view.best >= best);
                best = view.best;
            }
        }
    }
}
