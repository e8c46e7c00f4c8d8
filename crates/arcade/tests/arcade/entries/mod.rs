//! The game's side of the boards, against a stand-in for the server.

mod browsing;
mod histories;
mod identity;
mod places;
mod removal;
mod sending;
mod stand_in;

use boards::{Period, Place, Refusal};
use stand_in::{DAY, NOON, StandIn};

use super::*;

const SERVER: &str = "https://arcade.example";
/// In seconds.
const HOUR: f64 = 3600.0;

impl Visitor {
    fn near_boards(profile: Profile, game: &str, mode: &str) -> Self {
        let mut visitor =
            Self::with(profile, Page { query: format!("game={game}"), server: Some(SERVER.into()), ..Page::default() });
        visitor.send(Input::Clock(NOON));
        visitor.choose(visitor.view.game, mode);
        visitor
    }

    fn opted_in(game: &str, mode: &str, secret: u32, server: &mut StandIn) -> Self {
        let mut visitor = Self::near_boards(Profile::default(), game, mode);
        visitor.on_boards(BoardsInput::Submit([secret; 4]), server);
        visitor
    }

    /// A new page, which has only what this one stored.
    fn reloaded(&self, game: &str, mode: &str) -> Self {
        let mut again = Self::near_boards(self.stored(), game, mode);
        again.call(self.view.now, Vec::new());
        again.commands.insert(0, ShellCommand::Save(self.stored()));
        for command in &self.commands {
            if let ShellCommand::Keep { name, bytes } = command {
                again.commands.push(command.clone());
                again.arcade.shelve(name, bytes);
            }
        }
        again.send(Input::Loaded);
        again
    }

    /// Answers requests until there are no more. The page's time and the server's both become the later of the two.
    fn exchange(&mut self, server: &mut StandIn) {
        server.now = server.now.max(self.view.now);
        self.call(server.now, Vec::new());
        while let Some(index) = self.commands.iter().position(|command| matches!(command, ShellCommand::Fetch(_))) {
            let ShellCommand::Fetch(request) = self.commands.remove(index) else { unreachable!() };
            self.arcade.fetched(server.answer(request));
            self.call(server.now, Vec::new());
        }
    }

    /// Until the arcade has nothing more to wake for, or that many seconds have passed.
    fn stay(&mut self, server: &mut StandIn, seconds: f64) {
        self.exchange(server);
        let end = self.view.now + 1000.0 * seconds;
        while let Some(next) = self.next_call().filter(|&next| next < end) {
            self.call(next, Vec::new());
            self.exchange(server);
        }
    }

    /// Goes home, and leaves the device asleep for that many seconds.
    fn sleep(&mut self, server: &mut StandIn, seconds: f64) {
        self.press(Action::Home);
        self.exchange(server);
        server.now += 1000.0 * seconds;
        self.exchange(server);
    }

    fn on_boards(&mut self, input: BoardsInput, server: &mut StandIn) {
        if self.view.screen != Screen::Boards {
            self.visit(Screen::Boards);
        }
        self.exchange(server);
        self.send(Input::Boards(input));
        self.exchange(server);
    }

    /// From a screen whose button starts the daily, or from its result.
    fn fly_daily(&mut self, score: u64, server: &mut StandIn) {
        self.exchange(server);
        self.press(if self.view.screen == Screen::Over { Action::Restart } else { Action::Start });
        self.exchange(server);
        if score == 0 {
            self.send(Input::Control(Control::Primary));
        }
        self.fly_to(score);
        self.lose();
        self.exchange(server);
    }

    fn play_at(&mut self, speed: u8) {
        self.send(Input::Settings(SettingsInput::Comfort(arcade::profile::Comfort {
            speed,
            ..self.view.comfort.clone()
        })));
    }

    fn own_key(&mut self, server: &mut StandIn) -> String {
        self.on_boards(BoardsInput::ShowKey(true), server);
        self.boards().key.clone().unwrap().own.unwrap()
    }

    fn type_key(&mut self, text: &str, server: &mut StandIn) -> KeyOutcome {
        self.on_boards(BoardsInput::ShowKey(true), server);
        self.on_boards(BoardsInput::Key(text.into()), server);
        self.boards().key.as_ref().unwrap().outcome.unwrap()
    }

    /// Another device of the same player, which sends its runs too.
    fn second_device(&mut self, server: &mut StandIn) -> Self {
        let mut second = Self::near_boards(Profile::default(), "flap", "classic");
        assert_eq!(second.type_key(&self.own_key(server), server), KeyOutcome::Taken);
        second.on_boards(BoardsInput::Submit([9; 4]), server);
        second
    }

    /// The run that a notice says is not on its board.
    fn told(&self) -> Option<(u32, u64, Refusal)> {
        let Some(Cause::Run { day, score, reason, .. }) = self.cause() else { return None };
        Some((day, score, reason))
    }

    fn entry(&self) -> Option<EntryState> {
        if self.is_over() { self.result().entry } else { self.boards().entry }
    }

    fn board(&self) -> &BoardView {
        self.boards().board.as_ref().unwrap()
    }
}
