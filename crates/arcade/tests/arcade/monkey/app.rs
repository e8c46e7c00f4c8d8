//! What happens only in the app: links and files from the system, and updates.

use net::Wire;

use super::*;

const LINKS: [&str; 7] = [
    "/?game=flap&mode=trek",
    "/?game=catch&beat=3&seed=9",
    "/?game=catch&mode=journey&stage=2",
    "/?game=world&room=BCKMP",
    "stranger.test/?game=world&room=BCKMP",
    "/?game=chess",
    "",
];

impl Monkey {
    /// On the card about a link or a file, and on the way to an update.
    pub(super) fn app_input(&mut self) -> Option<Input> {
        let view = &self.visitor.view;
        if view.arrival.is_some() {
            return self.dice.percent(30).then(|| Input::Arrival(self.any(&["arrival"])));
        }
        let odds = if view.screen == Screen::Updates { 50 } else { 3 };
        (view.updates.is_some() && self.dice.percent(odds)).then(|| Input::Updates(self.any(&["updates"])))
    }

    pub(super) fn hear_from_the_system(&mut self) {
        match self.dice.below(200) {
            0 => self.receive(),
            1..40 => self.hear_of_update(),
            _ => {}
        }
    }

    pub(super) fn inspect_updates(&mut self) {
        for step in self.visitor.arcade.take_update_steps() {
            let needs_a_yes = !matches!(step, UpdateStep::Check | UpdateStep::Stop);
            assert!(!needs_a_yes || self.visitor.view.screen == Screen::Updates, "{step:?} began unasked");
        }
    }

    fn receive(&mut self) {
        let arrival = match self.dice.below(10) {
            0 => Some(Arrival::file("gone", Err(FileTrouble::Missing))),
            1 | 2 => Some(Arrival::file(&self.text(), Ok(self.file.clone()))),
            3 => Arrival::link(&format!("{SCHEME}:///?made={}", self.code())),
            _ => Arrival::link(&format!("{SCHEME}://{}", self.dice.pick(&LINKS))),
        };
        let run = |view: &View| if let Content::Play(play) = &view.content { Some(play.number) } else { None };
        let visitor = &mut self.visitor;
        visitor.call(visitor.view.now, Vec::new());
        let (before, told) = (run(&visitor.view), visitor.commands.len());
        visitor.arcade.receive(arrival.expect("the scheme is ours"));
        visitor.call(visitor.view.now, Vec::new());
        assert!(before.is_none() || run(&visitor.view) == before, "a run was ended unasked");
        let is_strange = |it: &_| matches!(it, ShellCommand::Wire(Wire::Open(url)) if url.contains("stranger"));
        assert!(!visitor.commands[told..].iter().any(is_strange), "a stranger's server was called unasked");
    }

    /// In any order, whatever the arcade has asked for.
    fn hear_of_update(&mut self) {
        use UpdateFailure::*;
        let news = match self.dice.below(7) {
            0 | 1 => UpdateNews::Found(self.text()),
            2 => UpdateNews::NoneNewer,
            3 => UpdateNews::Progress(self.dice.raw() as u8),
            4 => UpdateNews::Downloaded,
            5 => UpdateNews::Installed,
            _ => UpdateNews::Failed(self.dice.pick(&[Unanswered, Cut, Untrusted, Refused, NotInstalled])),
        };
        self.visitor.arcade.hear_of_update(news);
    }
}
