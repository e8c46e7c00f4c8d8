//! The screens of missions and of the wardrobe, and where they lead.

use ::goals::Standing;
use ::goals::missions::{self, Scope};
use ::goals::wardrobe::Item;
use games::Mode;
use games::catch::journey;
use synth::Sound;

use super::Arcade;
use crate::goals::{CalendarView, GoalInput, GoalsView, ItemView, Suggestion};
use crate::navigator::Place;
use crate::pause::Reason;
use crate::play::Play;
use crate::{Menu, Screen};

impl Arcade {
    pub(super) fn obey_goal_input(&mut self, input: GoalInput) {
        if self.navigator.play().is_some_and(Play::is_guarded) {
            return self.navigator.with_play(Play::note_tap).unwrap_or(());
        }
        if !matches!(self.navigator.screen(), Screen::Home | Screen::Over) || self.pauses.holds(Reason::Ad) {
            return;
        }
        let standing = Standing::of(self.records.profile());
        match input {
            GoalInput::Missions => self.open_goals(Menu::Missions),
            GoalInput::Wardrobe => self.open_goals(Menu::Wardrobe),
            GoalInput::Pursue(id) => self.pursue(&id),
            GoalInput::Swap(id) => {
                if missions::swap(self.records.edit(), standing.rank(), &id) {
                    self.outbox.play(Sound::Button);
                }
            }
            GoalInput::Wear(id) => {
                if let Some(item) = Item::named(&id).filter(|item| standing.has(item)) {
                    item.put_on(self.records.edit(), self.clock.moment());
                    self.outbox.play(Sound::Bonus);
                }
            }
            GoalInput::Follow => self.follow_suggestion(&standing),
        }
    }

    pub(super) fn goals_view(&self) -> GoalsView {
        let (profile, today) = (self.records.with_left_runs(self.clock.local_time()), self.clock.today());
        let standing = Standing::of(&profile);
        if let Some(run) = &self.run_goals {
            return run.result_view(&profile, &standing, today);
        }
        let mut view = GoalsView::of(&profile, &standing);
        match self.navigator.place() {
            Place::Goals(Menu::Wardrobe) => view.wardrobe = ItemView::all(&profile, &standing),
            Place::Menu(Screen::Daily) => {
                view.calendar = CalendarView::of(&profile, &standing, self.navigator.mode(), today);
            }
            _ => {}
        }
        view
    }

    /// What was new stays marked for as long as the wardrobe is open.
    pub(super) fn leave_goals(&mut self) {
        self.run_goals = None;
        if matches!(self.navigator.place(), Place::Goals(Menu::Wardrobe)) {
            let items = ItemView::all(self.records.profile(), &Standing::of(self.records.profile()));
            items.iter().filter(|item| item.is_new).for_each(|item| self.records.edit().note_item_seen(item.id));
        }
    }

    fn open_goals(&mut self, menu: Menu) {
        self.go_home();
        self.go_to(Place::Goals(menu));
        self.outbox.play(Sound::Button);
    }

    fn follow_suggestion(&mut self, standing: &Standing) {
        let Some(run) = &self.run_goals else { return };
        match run.suggestion(self.records.profile(), standing, self.clock.today()) {
            Some(Suggestion::Journey) => self.move_to(&journey::MODE, Place::Menu(Screen::Home)),
            Some(Suggestion::Daily) => self.move_to(self.navigator.mode(), Place::Menu(Screen::Daily)),
            Some(Suggestion::Mission(mission)) => self.pursue(mission.id),
            None => {}
        }
    }

    fn pursue(&mut self, id: &str) {
        let Some(scope) = missions::named(id).map(|mission| mission.scope) else { return };
        let mode = scope.destination(&[self.navigator.mode(), missions::favourite_mode(self.records.profile())]);
        let place = match scope {
            Scope::Daily => Place::Menu(Screen::Daily),
            Scope::FromStage(stage @ 2..) if self.records.profile().record_of(mode).stage(stage - 1).stars > 0 => {
                Place::Map(Some(stage))
            }
            _ => Place::Menu(Screen::Home),
        };
        self.move_to(mode, place);
    }

    fn move_to(&mut self, mode: &'static Mode, place: Place) {
        self.go_home();
        self.choose(|settings| settings.set_mode(mode));
        self.show_home_of(mode);
        self.go_to(place);
    }
}
