//! Between the server's boards and the rest: what is sent, and watching or racing what comes back.

use boards::{Board, Period, Secret};
use games::{Day, Mode};
use replay::{Replay, ReplayError};
use synth::Sound;

use super::Arcade;
use super::files::explain;
use crate::launcher::Source;
use crate::leaders::{Fetched, Purpose};
use crate::records::Records;
use crate::{HttpResponse, LeadersInput, LeadersView, Notice, Screen};

impl Arcade {
    /// The answer to [`crate::ShellCommand::Fetch`]. It takes effect in the next response.
    pub fn fetched(&mut self, answer: HttpResponse) {
        self.leaders.hear(answer);
    }

    pub(super) fn has_boards(&mut self) -> bool {
        self.aim_at_boards();
        self.leaders.has_boards(self.navigator.mode())
    }

    pub(super) fn obey_leaders_input(&mut self, input: &LeadersInput) {
        match *input {
            LeadersInput::Absent => return self.leaders.set_absent(),
            _ if self.navigator.screen() != Screen::Leaders || !self.has_boards() => return,
            _ if self.environment.lacks_boards() => return,
            LeadersInput::Submit(random) => self.choose(|settings| {
                let fresh = Secret(random.into_iter().fold(0, |bits, word| bits << 32 | u128::from(word)));
                let secret = Secret::parse(&settings.board_secret);
                settings.submit = !settings.submit || secret.is_none();
                settings.board_secret = secret.unwrap_or(fresh).to_string();
            }),
            LeadersInput::Remove => self.choose(|settings| settings.submit = false),
            _ => {}
        }
        self.leaders.open(self.navigator.mode(), self.clock.today());
        self.leaders.obey(input, self.clock.today());
        self.outbox.play(Sound::Button);
    }

    pub(super) fn follow_boards(&mut self) {
        let (has_boards, mode, today) = (self.has_boards(), self.navigator.mode(), self.clock.today());
        if self.environment.lacks_boards() {
            return;
        }
        match self.navigator.screen() {
            Screen::Leaders if has_boards => self.leaders.open(mode, today),
            // Another tab has taken the server out of the settings.
            Screen::Leaders if self.portal.is_none() => self.go_home(),
            Screen::Replay => {}
            _ => self.leaders.close(),
        }
        let runs = Vec::from_iter(Mode::all().filter_map(|mode| entry(&self.records, mode, today)));
        let day =
            self.navigator.play().filter(|play| !play.is_over() && play.speed() == 100).and_then(|play| play.daily());
        let in_play =
            day.filter(|_| self.records.settings().submit).map(|day| Board { mode, period: Period::Day(day) });
        if let Some(fetched) = self.leaders.follow(&runs, in_play, &mut self.outbox) {
            self.open_entry(fetched);
        }
    }

    pub(super) fn leaders_view(&self) -> Option<LeadersView> {
        let (mode, today) = (self.navigator.mode(), self.clock.today());
        let own = entry(&self.records, mode, today).map(|(board, run)| (board, run.header().score));
        let own = own.filter(|(board, _)| self.navigator.play().is_some() || board.period == Period::Day(today));
        self.leaders.has_boards(mode).then(|| self.leaders.view(self.records.settings().submit, own, today))
    }

    fn aim_at_boards(&mut self) {
        let settings = self.records.settings();
        self.leaders.aim(self.online.server(settings).filter(|_| self.portal.is_none()), &settings.board_secret);
    }

    fn open_entry(&mut self, Fetched { purpose, rank, file }: Fetched) {
        let mode = self.navigator.mode();
        let replay = Replay::decode(&file);
        let replay = replay.and_then(|it| (it.header().run.mode == mode).then_some(it).ok_or(ReplayError::OtherKind));
        if purpose == Purpose::Watch {
            return self.watch(replay);
        }
        if self.environment.lacks(mode) {
            return self.outbox.notify(Notice::CannotLoad);
        }
        match replay.and_then(|replay| replay.verify().map(|()| replay)) {
            Ok(replay) => {
                self.leaders.set_rival(replay, rank);
                self.start_from(Source::Entry);
                // Now, so that the race has its start ticket.
                self.follow_boards();
            }
            Err(error) => self.outbox.notify(explain(error)),
        }
    }
}

/// The run of this mode that should be on a board. Yesterday's may be, while it is still that day somewhere.
fn entry<'a>(records: &'a Records, mode: &'static Mode, today: Day) -> Option<(Board, &'a Replay)> {
    let run = records.settings().submit.then(|| records.best_daily(mode))??;
    let day = run.header().conditions.daily.filter(|day| day.abs_diff(today) <= 1)?;
    Some((Board { mode, period: Period::Day(day) }, run))
}
