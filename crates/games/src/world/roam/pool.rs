/// Tells one thing of a kind from the others, for as long as it lasts.
pub type Id = u8;

/// Things of one kind, oldest first.
#[derive(Clone, Debug)]
pub(super) struct Pool<T> {
    pub next: Id,
    pub all: Vec<(Id, T)>,
}

impl<T> Pool<T> {
    pub const fn new() -> Self {
        Self { next: 0, all: Vec::new() }
    }

    /// The rules keep every pool far smaller than the range of an id, so a free one is always near.
    pub fn add(&mut self, thing: T) {
        while self.all.iter().any(|(id, _)| *id == self.next) {
            self.next = self.next.wrapping_add(1);
        }
        self.all.push((self.next, thing));
        self.next = self.next.wrapping_add(1);
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.all.iter().map(|(_, thing)| thing)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        self.all.retain(|(_, thing)| keep(thing));
    }

    /// Removes the oldest that is wanted.
    pub fn take(&mut self, is_wanted: impl FnMut(&T) -> bool) -> Option<T> {
        let index = self.iter().position(is_wanted)?;
        Some(self.all.remove(index).1)
    }
}
