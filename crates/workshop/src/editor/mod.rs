//! The editor. It takes an [`Edit`] and gives a [`Sheet`] to draw, and knows nothing of screens or saving.

mod apply;
mod card;
mod dials;
mod draft;
mod edit;
mod fresh;
mod goals;
mod kit;
mod mend;
mod met;
mod offers;
mod paint;
mod session;
mod sheet;
mod supply;
mod timing;

pub use card::{CardAt, CardRow};
pub use edit::{Badge, Dial, Edit, GoalKind, Paint, Refusal, Stroke};
pub use met::Met;
pub use session::Editor;
pub use sheet::{CardView, ChosenView, DialView, EmojiGroup, Gauge, Limit, Offer, RowView, Sheet, SlotView};
