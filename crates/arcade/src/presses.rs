//! Hands each press to the screen that it was made on.

use std::time::Duration;

use games::GameId;
use parts::{Menus, Part, Rest, Workshop, WorkshopEditor, WorldParty};

use crate::action::Action;
use crate::context::Context;
use crate::input::Input;
use crate::launcher::Source;
use crate::links::{self, TextBox};
use crate::moves::Move;
use crate::pause::Reason;
use crate::place::Place;
use crate::screen::Screen;
use crate::screens::workshop::WorkshopInput;
use crate::screens::{
    boards, choices, data, editor, friends, home, made, map, missions, play, records, replay, result, settings, today,
    wardrobe, workshop,
};

/// `lag` is how long ago it happened.
pub(crate) fn route(input: Input, lag: Duration, place: &mut Place, cx: &mut Context) -> Option<Move> {
    match input {
        Input::Action(Action::Sound) => settings::toggle_sound(cx),
        Input::Action(Action::Night) => settings::toggle_night(cx),
        Input::Action(Action::Dismiss) => {
            cx.boards.dismiss();
            cx.outbox.dismiss();
        }
        _ if cx.pauses.holds(Reason::Ad) => return None,
        // No stray tap can press the system's Back.
        Input::Action(Action::SystemBack) => return act(Action::SystemBack, lag, place, cx),
        input => match place {
            Place::Play(play) if play.is_guarded() && !is_about_the_pause(&input, play.screen()) => {
                play.note_tap();
                return None;
            }
            _ => return obey(input, lag, place, cx),
        },
    }
    Some(Move::Stay)
}

/// No player of a match has these among their controls.
fn is_about_the_pause(input: &Input, screen: Screen) -> bool {
    screen == Screen::Paused && matches!(input, Input::Action(Action::Pause | Action::TogglePause | Action::Back))
}

fn obey(input: Input, lag: Duration, place: &mut Place, cx: &mut Context) -> Option<Move> {
    match (input, place.screen()) {
        (Input::Action(action), _) => act(action, lag, place, cx),
        (Input::Go(to), from) => (to.opened_from().contains(&from) && exists(to, cx)).then_some(Move::To(to)),
        (Input::Home(input), Screen::Home) => home::obey(input, cx),
        #[cfg(not(target_family = "wasm"))]
        (Input::Updates(input), screen) => crate::screens::updates::obey(input, screen, cx),
        (input, _) => cx.environment.part(Rest)?.run(|| obey_beyond_the_home(input, place, cx)),
    }
}

fn obey_beyond_the_home(input: Input, place: &mut Place, cx: &mut Context) -> Option<Move> {
    match (input, place.screen(), place) {
        (Input::Stage(number), Screen::Map, _) => map::choose(number, cx),
        (Input::Today(input), screen @ (Screen::Today | Screen::Boards), _) => today::obey(input, screen, cx),
        (Input::Challenge(text), Screen::Today, _) => links::read_typed(&text, TextBox::Seed, cx),
        (Input::Boards(input), Screen::Boards, _) => boards::obey(&input, cx),
        (Input::Missions(input), Screen::Missions, _) => missions::obey(input, cx),
        (Input::Wear(id), Screen::Wardrobe | Screen::Over, _) => wardrobe::wear(&id, cx),
        (Input::Records(input), Screen::Records, _) => records::obey(input, cx),
        (Input::Data(input), Screen::Data, _) => data::obey(input, cx),
        (Input::Choices(input), _, place) => cx.environment.part(WorldParty)?.run(|| choices::obey(input, place, cx)),
        (Input::Workshop(input), screen, _) => cx.environment.part(Workshop)?.run(|| match (input, screen) {
            (input @ WorkshopInput::Remove(_), Screen::Made) => workshop::obey(input, screen, cx),
            (input, Screen::Made) => made::obey(&input, cx),
            (input, _) => workshop::obey(input, screen, cx),
        }),
        (Input::Editor(input), Screen::Editor, _) => {
            cx.environment.part(WorkshopEditor)?.run(|| editor::obey(input, cx))
        }
        (Input::Friends(input), screen, _) => friends::obey(input, screen, cx),
        (Input::Result(input), Screen::Over, Place::Play(play)) => result::obey(input, play, cx),
        (Input::Transport(transport), _, Place::Replay { viewer, .. }) => {
            Menus.run(|| viewer.obey(transport));
            None
        }
        _ => None,
    }
}

fn act(action: Action, lag: Duration, place: &mut Place, cx: &mut Context) -> Option<Move> {
    match (action, place.screen(), place) {
        (Action::Back | Action::SystemBack | Action::Confirm, ..) if cx.chooser.is_open => {
            cx.chooser.is_open = false;
            Some(Move::Stay)
        }
        (Action::Back | Action::SystemBack | Action::Confirm, ..) if cx.showcase.is_sharing => {
            cx.showcase.is_sharing = false;
            Some(Move::Stay)
        }
        (_, Screen::Home, _) => home::act(action, cx),
        (_, Screen::Today, _) => today::act(action, cx),
        (Action::Home, Screen::Over, _) => Some(Move::To(Screen::Home)),
        (Action::Leave | Action::Back | Action::SystemBack, Screen::Over, place) => Some(Move::To(place.parent(cx))),
        (_, Screen::Over, Place::Play(play)) => cx.environment.part(Rest)?.run(|| result::act(action, play, cx)),
        (_, _, Place::Play(play)) => play::act(action, lag, play, cx),
        (Action::Home, ..) => Some(Move::To(Screen::Home)),
        (Action::Back | Action::SystemBack, _, place) => Some(Move::To(place.parent(cx))),
        (Action::Start | Action::Confirm, Screen::Map, place) => map::start(place.chosen_stage(), cx),
        (Action::Start | Action::Confirm, Screen::Made, _) => cx.environment.part(Workshop)?.run(|| made::start(cx)),
        (Action::Start, Screen::Join, _) => Some(Move::Start(Source::Match)),
        (Action::Start, Screen::Boards, _) if cx.has_daily_boards() => Some(Move::Start(Source::Daily)),
        (_, _, Place::Replay { viewer, .. }) => Menus.run(|| replay::act(action, viewer, cx)),
        _ => None,
    }
}

/// Whether the chosen mode has this screen, on this device.
fn exists(screen: Screen, cx: &Context) -> bool {
    match screen {
        Screen::Map => cx.stages().is_some(),
        Screen::Boards => cx.has_boards(),
        Screen::Album => cx.mode.game == GameId::Catch,
        Screen::Join => cx.mode.together.is_some(),
        Screen::Friends => cx.mode.game == GameId::World,
        Screen::Hosting => cx.online.can_host,
        _ => true,
    }
}
