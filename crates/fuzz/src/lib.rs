//! What the fuzzer does with its bytes. Whatever a decoder accepts is then used, as the game would use it.

mod answer;
mod network;
mod profile;
mod replay;
mod request;

use arcade::profile::Profile;
use arcade::{Action, Arcade, Input, Page, Request, Screen, ShellCommand, Stamped, View};

pub struct Decoder {
    pub name: &'static str,
    /// Returns whether the bytes were accepted, and panics on a fault.
    pub exercise: fn(&[u8]) -> bool,
    /// Good inputs to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const DECODERS: [Decoder; 5] = [
    Decoder { name: "replay", exercise: replay::exercise, samples: replay::samples },
    Decoder { name: "profile", exercise: profile::exercise, samples: profile::samples },
    Decoder { name: "network", exercise: network::exercise, samples: network::samples },
    Decoder { name: "request", exercise: request::exercise, samples: request::samples },
    Decoder { name: "answer", exercise: answer::exercise, samples: answer::samples },
];

const NOW: u32 = 1_800_000_000;

struct Player {
    arcade: Arcade,
    now: f64,
    commands: Vec<ShellCommand>,
}

impl Player {
    fn at_home(profile: Profile, game: &str) -> Self {
        let mut player = Self { arcade: Arcade::new(profile, 1), now: 0.0, commands: Vec::new() };
        let page = Page { query: format!("game={game}"), server: Some("ws://fuzz/ws".into()), ..Page::default() };
        player.send([Input::Open(page), Input::Clock(NOW)]);
        player
    }

    /// A tenth of a second passes.
    fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> View {
        let inputs = inputs.into_iter().map(|input| Stamped { at: self.now, input }).collect();
        self.now += 100.0;
        let response = self.arcade.respond(Request { now: self.now, inputs }).expect("the times are good");
        self.commands.extend(response.commands);
        response.view
    }

    fn press<const N: usize>(&mut self, actions: [Action; N]) -> View {
        self.send(actions.map(Input::Action))
    }

    /// Leaves any run, and opens each of these from the one before.
    fn go<const N: usize>(&mut self, screens: [Screen; N]) -> View {
        self.press([Action::Pause, Action::Home]);
        self.send(screens.map(Input::Go))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_is_accepted_so_the_fuzzer_starts_deep_inside() {
        for Decoder { name, exercise, samples } in DECODERS {
            for (number, sample) in samples().iter().enumerate() {
                assert!(exercise(sample), "{name} {number}");
            }
        }
    }
}
