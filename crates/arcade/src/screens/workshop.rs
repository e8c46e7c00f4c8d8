//! The shelves of made stages, and the ways to begin a new one. The field for a code is read by [`crate::links`].

use games::catch::Land;
use games::catch::journey;
use games::catch::journey::made::{Made, Name};
use profile::{Kept, Workshop};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use workshop::templates::{self, Template};

use crate::cabinets::catch::journey::preview::StageThumb;
use crate::context::Context;
use crate::links::{self, TextBox};
use crate::moves::Move;
use crate::screen::Screen;
use crate::stage_tile::{StageTile, remix_of_the_day};
use crate::{desk, shelving};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum WorkshopInput {
    /// Opens the editor on the first template.
    New,
    /// By its key.
    Template(String),
    /// Opens the editor on a stage of Journey that has been cleared.
    RemixStage(u32),
    /// Opens the card of the stage with this key.
    Open(u32),
    /// A code, a link or a whole message, as typed or pasted.
    Code(String),
    /// The stage with this key. Its card takes this too.
    Remove(u32),
    /// The stage that was removed last.
    PutBack,
    /// Opens the card of the remix of the day. Today takes this too.
    Daily,

    // On a stage's card.
    Edit,
    Remix,
    /// Opens the sheet with the link and the code. For a friend's stage, those carry the player's best.
    Share,
    /// As the TOML that Journey is written in.
    Export,
    /// Puts it on the shelf of received stages.
    Keep,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WorkshopView {
    /// Until it is, the player can only play what they are given.
    pub is_open: bool,
    /// The stage of Journey whose boss opens it.
    pub opens_at: u32,
    /// From the one that was changed last, like `received`.
    pub own: Vec<StageTile>,
    pub received: Vec<StageTile>,
    /// For each shelf. A merge can bring more.
    pub room: usize,
    /// The keys of the stages that this release cannot read. They are kept until they are removed.
    pub unreadable: Vec<u32>,
    pub templates: Vec<TemplateView>,
    pub remixable: Vec<Remixable>,
    pub daily: StageTile,
    /// It can be put back.
    pub removed: Option<StageTile>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TemplateView {
    pub key: &'static str,
    pub emoji: &'static str,
    pub thumb: StageThumb,
    /// Journey has shown the player all that is in it, so it can be chosen.
    pub is_met: bool,
}

/// A stage of Journey that has been cleared.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Remixable {
    pub number: u32,
    pub thumb: StageThumb,
}

pub(crate) fn obey(input: WorkshopInput, screen: Screen, cx: &mut Context) -> Option<Move> {
    match (input, screen) {
        (WorkshopInput::New, Screen::Workshop) => begin_from(&templates::ALL[0], cx),
        (WorkshopInput::Template(key), Screen::Workshop) => begin_from(templates::find(&key)?, cx),
        (WorkshopInput::RemixStage(number), Screen::Workshop) => {
            let number = cleared_stages(cx).find(|&cleared| cleared == number)?;
            begin(Made::remix(number, Name::from_seed(number)), cx)
        }
        (WorkshopInput::Open(key), Screen::Workshop) => show(find(key, cx)?, cx),
        (WorkshopInput::Daily, Screen::Workshop | Screen::Today) => show(remix_of_the_day(cx), cx),
        (WorkshopInput::Code(text), Screen::Workshop) => links::read_typed(&text, TextBox::Stage, cx),
        (WorkshopInput::Remove(key), Screen::Workshop | Screen::Made) => {
            let kept = find(key, cx)?;
            cx.records.edit().workshop.remove(&kept);
            cx.showcase.removed = Some(kept);
            Some(Move::To(Screen::Workshop))
        }
        (WorkshopInput::PutBack, Screen::Workshop) => {
            let kept = cx.showcase.removed.take()?;
            shelving::put(&kept, cx);
            Some(Move::Stay)
        }
        _ => None,
    }
}

pub(crate) fn view(cx: &Context) -> Option<WorkshopView> {
    let (mut own, mut received, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
    for kept in shelving::stages(cx) {
        match StageTile::of(&kept, cx) {
            Some(tile) if kept.id().is_some() => own.push(tile),
            Some(tile) => received.push(tile),
            None => unreadable.push(kept.key()),
        }
    }
    let met = desk::met(cx);
    let template = |template: &Template| {
        let (&Template { key, emoji, .. }, stage) = (template, template.made().stage);
        TemplateView { key, emoji, thumb: StageThumb::of(&stage), is_met: met.covers(&stage) }
    };
    let remixable = |number| Remixable { number, thumb: StageThumb::of(&Made::remix(number, Name::default()).stage) };
    Some(WorkshopView {
        is_open: cx.records.profile().has_workshop(),
        opens_at: Land::LENGTH,
        own,
        received,
        room: Workshop::ROOM,
        unreadable,
        templates: templates::ALL.iter().map(template).collect(),
        remixable: cleared_stages(cx).map(remixable).collect(),
        daily: StageTile::of(&remix_of_the_day(cx), cx)?,
        removed: cx.showcase.removed.as_ref().and_then(|kept| StageTile::of(kept, cx)),
    })
}

fn begin_from(template: &Template, cx: &mut Context) -> Option<Move> {
    begin(Some(template.made()).filter(|made| desk::met(cx).covers(&made.stage))?, cx)
}

fn begin(made: Made, cx: &mut Context) -> Option<Move> {
    cx.records.profile().has_workshop().then(|| desk::begin(made, cx))?
}

fn show(kept: Kept, cx: &mut Context) -> Option<Move> {
    Made::from_code(&kept.code).ok()?;
    cx.showcase.show(kept, None);
    Some(Move::To(Screen::Made))
}

fn find(key: u32, cx: &Context) -> Option<Kept> {
    shelving::stages(cx).into_iter().find(|kept| kept.key() == key)
}

fn cleared_stages(cx: &Context) -> impl Iterator<Item = u32> {
    let record = cx.records.profile().record_of(&journey::MODE);
    (1..=journey::MODE.stage_count()).filter(|&number| record.stage(number).stars > 0)
}
