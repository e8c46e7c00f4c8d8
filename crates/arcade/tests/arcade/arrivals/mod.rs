//! Links and files that the system hands to the app.

mod asking;
mod opening;
mod troubles;

use ::net::Wire;
use games::catch::journey::made::{Made, Name};

use super::*;

const CHALLENGE: &str = "emoji-arcade://open?game=flap&mode=trek&beat=40&seed=123";

fn made_link() -> String {
    format!("emoji-arcade://open?made={}&beat=9", Made::remix(1, Name::from_seed(1)).code())
}

fn replay() -> Arrival {
    Arrival::file("run.emojireplay", Ok(replays::samples().remove(0)))
}

impl Visitor {
    pub fn receive(&mut self, arrival: Arrival) -> Screen {
        self.arcade.receive(arrival);
        self.call(self.view.now, Vec::new());
        self.view.screen
    }

    pub fn follow(&mut self, link: &str) -> Screen {
        self.receive(Arrival::link(link).expect("it is a link"))
    }

    /// Waits for the buttons to wake.
    pub fn answer(&mut self, answer: ArrivalInput) -> Screen {
        self.wait_until(|visitor| visitor.view.arrival.as_ref().expect("the card is showing").is_armed);
        self.press(answer)
    }

    pub fn stake(&self) -> Option<Stake> {
        let Matter::Question { stake, .. } = self.view.arrival.as_ref()?.matter else { return None };
        stake
    }

    fn trouble(&self) -> Option<ArrivalTrouble> {
        let Matter::Trouble(trouble) = &self.view.arrival.as_ref()?.matter else { return None };
        Some(trouble.clone())
    }

    fn dialled(&self) -> Vec<&str> {
        let urls = self.commands.iter().filter_map(|command| match command {
            ShellCommand::Wire(Wire::Open(url)) => Some(url.as_str()),
            _ => None,
        });
        urls.collect()
    }

    fn with_server(server: &str) -> Self {
        let mut profile = Profile::default();
        profile.settings.choose(arcade::profile::Choice::Server(server.into()), 0);
        Self::with(profile, Page::default())
    }
}
