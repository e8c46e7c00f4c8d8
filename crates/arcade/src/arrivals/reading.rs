//! Works out where an arrival leads, and changes nothing.

use games::Mode;

use super::arrival::{Arrival, ArrivalTrouble, Content};
use super::doorstep::Destination;
use crate::context::Context;
use crate::events::brought;
use crate::links::{self, Link, Target};
use crate::online::Address;
use crate::showcase::Brought;
use crate::stages::Stages;
use crate::typed::{self, Mistake, Text};

/// `None` for a link that says nothing, and so asks only for the app.
pub(super) fn read(Arrival(content): Arrival, cx: &Context) -> Option<Result<Destination, ArrivalTrouble>> {
    match content {
        Ok(Content::Link { query, .. }) if query.is_empty() => None,
        Ok(Content::Link { server, query }) => Some(read_link(server.as_deref(), &query, cx)),
        Ok(Content::Replay(replay)) => Some(Ok(Destination::Replay(replay))),
        Err(trouble) => Some(Err(trouble)),
    }
}

fn read_link(server: Option<&str>, query: &str, cx: &Context) -> Result<Destination, ArrivalTrouble> {
    let link = Link::read(query, cx.mode)?;
    // The web opens something else in place of a game or a mode that it lacks. Here that might cost the player a run.
    let text = Text::new(query)?;
    let is_read = |name, read: Option<&str>| text.parameter(name).is_none_or(|written| Some(written) == read);
    let is_known = is_read("game", link.mode.map(|it| it.game.name())) && is_read("mode", link.mode.map(|it| it.name));
    match (link.target, link.mode, link.room) {
        (Target::Workshop(Brought::Text(text)), ..) => {
            let (made, to_beat) = brought::read(&text)?;
            Ok(Destination::Made(Box::new(made), to_beat))
        }
        _ if !is_known => Err(ArrivalTrouble::Nowhere),
        (.., Some(_)) => room(server, &text, cx),
        (Target::Challenge(challenge), ..) => Ok(Destination::Challenge(challenge?)),
        (Target::Stage(number), mode, _) => Ok(stage(mode.unwrap_or(cx.mode), number, cx)?),
        (Target::Home, Some(mode), _) => Ok(Destination::Home(mode)),
        // A draft's id means something only on the device that made it.
        (Target::Home | Target::Workshop(_), ..) => Err(ArrivalTrouble::Nowhere),
    }
}

fn stage(named: &Mode, number: Option<u32>, cx: &Context) -> Result<Destination, Mistake> {
    let mode = links::mode_of_stages(named.game).ok_or(Mistake::NoSuchStage)?;
    let stages = Stages::of(mode, cx.records.profile().record_of(mode)).ok_or(Mistake::NoSuchStage)?;
    Ok(Destination::Stage(mode, stages.check(number)?))
}

fn room(server: Option<&str>, query: &Text, cx: &Context) -> Result<Destination, ArrivalTrouble> {
    let (code, _) = typed::room_codes(query)?;
    let server = match server {
        None => cx.online.server(cx.settings()).ok_or(ArrivalTrouble::Serverless)?,
        Some(server) => Address::parse(server).ok_or(ArrivalTrouble::BadServer)?,
    };
    Ok(Destination::Room { server, code })
}
