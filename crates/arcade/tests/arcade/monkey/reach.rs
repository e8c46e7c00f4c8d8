//! What the monkeys have yet to reach. The lists come from the arcade's own types, so whatever is added is on them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;

/// A kind of input is a path of this many names at most, as in `editor/edit/paint`.
const DEEPEST: usize = 3;
/// These need not change anything that shows at once, so it is enough that they were sent.
const QUIET: &str = "prefersDark timeZone storageMayBeCleared frameTimes portal/account portal/accountUnknown \
    portal/adsOff portal/claimed portal/flags portal/inviteLink portal/username";
const ONLY_IN_THE_APP: [&str; 2] = ["hosting", "updates"];
const PROVED: &str = "a made stage that its maker has cleared";

#[derive(Debug, Default)]
pub struct Unreached {
    places: BTreeSet<String>,
    /// One is reached when it has had an effect, since most are ignored on most screens.
    inputs: BTreeSet<String>,
}

impl Unreached {
    pub fn screens() -> Self {
        Self { places: variants(&["go"]).into_iter().chain([PROVED.into()]).collect(), ..Self::default() }
    }

    /// Every screen and the play of every mode in each shell, and every kind of input.
    pub fn everything() -> Self {
        let modes = Mode::all().chain(Mode::all().filter_map(Mode::unlisted)).map(Mode::key);
        let rooms = GameId::World.modes().iter().map(|mode| format!("{} online", mode.key()));
        let places = Vec::from_iter(variants(&["go"]).into_iter().chain(modes).chain(rooms));
        let in_shell = |shell| {
            let has = move |place: &&String| shell == Shell::App || !ONLY_IN_THE_APP.contains(&place.as_str());
            places.iter().filter(has).map(move |place| format!("{place} in {shell:?}"))
        };
        let places = Shell::ALL.into_iter().flat_map(in_shell).chain([PROVED.into()]).collect();
        Self { places, inputs: kinds(&[]).into_iter().collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty() && self.inputs.is_empty()
    }

    pub fn look(&mut self, view: &View, shell: Shell) {
        if self.places.is_empty() {
            return;
        }
        let made = if let Content::Result(result) = &view.content { result.made } else { None };
        let proved = made.filter(|made| made.ending == MadeEnding::Proved).map(|_| PROVED.into());
        for place in names(&json!(view.screen)).into_iter().chain(played(view)).chain(proved) {
            self.places.remove(&format!("{place} in {shell:?}"));
            self.places.remove(&place);
        }
    }

    pub fn send(&mut self, stamped: Stamped, now: f64, visitor: &mut Visitor) {
        let Some(kind) = self.kind_of(&stamped.input) else { return visitor.call(now, vec![stamped]) };
        // No screen has a button for a result. The first such press takes whatever time and any press would change.
        let mut answer = |input| {
            let told = (visitor.commands.len(), visitor.asked.len());
            visitor.call(now, vec![Stamped { at: now, input }]);
            format!("{:?}", (&visitor.view, &visitor.commands[told.0..], &visitor.asked[told.1..]))
        };
        let [_, idle, pressed] = [Input::Go(Screen::Over), Input::Go(Screen::Over), stamped.input].map(&mut answer);
        if pressed != idle || QUIET.split_whitespace().any(|quiet| kind == quiet) {
            self.inputs.remove(&kind);
        }
    }

    /// `None` if it has been reached.
    fn kind_of(&self, input: &Input) -> Option<String> {
        let path = names(&self.inputs.first().map(|_| json!(input))?);
        (1..=path.len()).map(|depth| path[..depth].join("/")).find(|kind| self.inputs.contains(kind))
    }
}

/// The names that an input can have after these, as its reader lists them when it refuses another.
pub fn variants(path: &[&str]) -> Vec<String> {
    let stranger = path.iter().rfold(json!("?"), |inner, &name| json!({ name: inner }));
    let refusal = serde_json::from_value::<Input>(stranger).err().map(|error| error.to_string()).unwrap_or_default();
    let expected = refusal.strip_prefix("unknown variant `?`").unwrap_or_default();
    expected.split('`').skip(1).step_by(2).map(String::from).collect()
}

fn kinds(path: &[&str]) -> Vec<String> {
    // Each screen is a place of its own, and some have no button.
    let next = if path.len() == DEEPEST || path == ["go"] { Vec::new() } else { variants(path) };
    if next.is_empty() {
        return vec![path.join("/")];
    }
    next.iter().flat_map(|name| kinds(&[path, &[name]].concat())).collect()
}

/// Those of its variants, from the outermost.
fn names(json: &Value) -> Vec<String> {
    match json {
        Value::String(name) => vec![name.clone()],
        Value::Object(keys) if keys.len() == 1 => {
            keys.iter().flat_map(|(name, inner)| [vec![name.clone()], names(inner)].concat()).collect()
        }
        _ => Vec::new(),
    }
}

fn played(view: &View) -> Option<String> {
    let Content::Play(play) = &view.content else { return None };
    let listed = view.game.mode(view.mode).filter(|_| view.screen == Screen::Playing)?;
    let mode = if view.table.is_some() || play.way_back != Screen::Home { listed.unlisted()? } else { listed };
    Some(mode.key() + if view.online.room.is_some() { " online" } else { "" })
}

#[test]
fn the_lists_have_what_the_types_have() {
    let Unreached { places, inputs } = Unreached::everything();
    for place in ["privacy in Yandex", "hosting in App", "catch-rush-duel in Plain", "catch-journey-made in App"] {
        assert!(places.contains(place), "{place}");
    }
    for kind in ["loaded", "go", "action/system-back", "portal/cloud", "editor/edit/paint", "control/brush/star"] {
        assert!(inputs.contains(kind), "{kind}");
    }
}
