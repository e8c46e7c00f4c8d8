use games::world::party::Choice;

/// What was last chosen for Party on this device, which lasts for the visit.
#[derive(Default)]
pub(crate) struct Chooser {
    pub choice: Choice,
    /// The card of choices lies over the screen.
    pub is_open: bool,
}
