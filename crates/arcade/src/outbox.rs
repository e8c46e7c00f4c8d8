use profile::Profile;
use synth::{Readiness, Sound};

use crate::command::{Audio, PageCommand, PortalCommand, ShellCommand};
use crate::notice::{Cause, Notice, NoticeView};
use crate::typed::Mistake;

/// What the arcade's parts have for the shell and for the player, until the next response takes it.
#[derive(Default)]
pub(crate) struct Outbox {
    sounds: Vec<Sound>,
    commands: Vec<ShellCommand>,
    notice: Option<Notice>,
    cause: Option<Cause>,
    /// One about the save. It comes back when a notice that has covered it ends.
    lasting: Option<Notice>,
    /// Why nothing can be saved, whether or not the player has dismissed that.
    obstacle: Option<Notice>,
    changed_profile: Option<Profile>,
    last_audio: Option<Audio>,
}

impl Outbox {
    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    pub fn sounds(&mut self) -> &mut Vec<Sound> {
        &mut self.sounds
    }

    pub fn send(&mut self, command: ShellCommand) {
        self.commands.push(command);
    }

    pub fn tell_page(&mut self, command: PageCommand) {
        self.send(ShellCommand::Page(command));
    }

    pub fn tell_portal(&mut self, command: PortalCommand) {
        self.tell_page(PageCommand::Portal { command });
    }

    pub fn save(&mut self, profile: Profile) {
        self.changed_profile = Some(profile);
    }

    pub fn notice(&self) -> Option<NoticeView> {
        let (what, cause) = (self.notice.or(self.lasting.filter(|_| self.cause.is_none())), self.cause.clone());
        let is_lasting = what.is_some_and(Notice::is_lasting);
        (what.is_some() || cause.is_some()).then_some(NoticeView { what, cause, is_lasting })
    }

    pub fn notify(&mut self, notice: Notice) {
        self.explain(notice, None);
    }

    pub fn explain(&mut self, notice: Notice, cause: Option<Cause>) {
        (self.notice, self.cause) = (Some(notice), cause);
        if notice.is_lasting() {
            self.lasting = self.notice.take();
        }
        if matches!(notice, Notice::CannotSave | Notice::Newer) {
            self.obstacle = Some(notice);
        }
    }

    /// Whether a newer version wrote the save, so that its settings are unknown.
    pub fn is_save_newer(&self) -> bool {
        self.obstacle == Some(Notice::Newer)
    }

    /// Whether what was earned since the last good save would be lost with the app.
    #[cfg(not(target_family = "wasm"))]
    pub fn cannot_save(&self) -> bool {
        self.obstacle == Some(Notice::CannotSave)
    }

    /// For when the player begins some work that would be lost.
    pub fn recall_obstacle(&mut self) {
        self.lasting = self.obstacle.or(self.lasting);
    }

    pub fn refuse(&mut self, notice: Option<Notice>, mistake: Mistake) {
        (self.notice, self.cause) = (notice, Some(Cause::Typed(mistake)));
    }

    pub fn withdraw_if(&mut self, is_stale: impl Fn(Notice) -> bool) {
        self.lasting.take_if(|notice| is_stale(*notice));
        self.obstacle.take_if(|notice| is_stale(*notice));
        if self.notice.is_some_and(is_stale) {
            self.leave_screen();
        }
    }

    /// Ends the one that is showing.
    pub fn dismiss(&mut self) {
        if self.notice.is_none() && self.cause.is_none() {
            self.lasting = None;
        }
        self.leave_screen();
    }

    /// A notice belongs to the screen on which it came, unless it is about the player's save.
    pub fn leave_screen(&mut self) {
        (self.notice, self.cause) = (None, None);
    }

    pub fn withdraw(&mut self, notice: Notice) {
        self.withdraw_if(|shown| shown == notice);
    }

    /// Sound comes first, so that saving never delays it.
    pub fn take(&mut self, audio: Audio) -> Vec<ShellCommand> {
        let change = (self.last_audio.replace(audio) != Some(audio)).then_some(ShellCommand::Audio(audio));
        let sounds = self.sounds.drain(..).filter(|_| audio.readiness != Readiness::Silent).map(ShellCommand::Play);
        let save = self.changed_profile.take().map(ShellCommand::Save);
        change.into_iter().chain(sounds).chain(save).chain(self.commands.drain(..)).collect()
    }
}
