use std::collections::BTreeMap;
use std::ops::Range;

use games::Day;
use games::catch::journey::made::Made;
use workshop::{daily, templates};

use super::challenger::{Challenger, stars_of_friends};
use crate::catch::journey::WEAKEST;
use crate::people::{CHILD, EXPERT, IDLE, MEDIAN, Person, RANDOM, SCRIBBLER};

/// 2027.
pub const YEAR: Range<Day> = 20_819..21_184;

/// Each column's heading, who plays, the stars that they are after and their tries.
const COLUMNS: [(&str, Person, u8, usize); 9] = [
    ("Weakest, first try", WEAKEST, 1, 1),
    ("Weakest, in three", WEAKEST, 1, 3),
    ("Child, first try", CHILD, 1, 1),
    ("Median, ⭐⭐ in three", MEDIAN, 2, 3),
    ("Median, medal in three", MEDIAN, 3, 3),
    ("Expert, medal in three", EXPERT, 3, 3),
    ("Idle", IDLE, 1, 1),
    ("Random", RANDOM, 1, 1),
    ("Scribbler", SCRIBBLER, 1, 1),
];
const MAKERS: [Person; 4] = [WEAKEST, CHILD, MEDIAN, EXPERT];

/// In Markdown. So many of each kind play each remix, and twenty times as many each template.
pub fn tables(people: u32) -> String {
    let templates = templates::ALL.iter().map(|template| (template.key, vec![template.made()]));
    let remixes = Vec::from_iter(YEAR.map(daily::remix));
    let mut by_goal = BTreeMap::<_, Vec<_>>::new();
    remixes.iter().for_each(|made| by_goal.entry(made.game().aim().kind).or_default().push(made.clone()));
    [clears("Template", templates, 20 * people), clears("A year's remixes", by_goal, people), friends(&remixes)]
        .join("\n")
}

fn clears(title: &str, groups: impl IntoIterator<Item = (&'static str, Vec<Made>)>, people: u32) -> String {
    let row = |(name, stages): (&str, Vec<Made>)| {
        let cells = COLUMNS.map(|(_, person, stars, tries)| {
            let earn = |made| (0..people).map(move |number| Challenger::new(person, number).earns(stars, tries, made));
            percent(stages.iter().flat_map(earn))
        });
        format!("| {name} | {} |\n", cells.join(" | "))
    };
    heading(title, &COLUMNS.map(|column| column.0)) + &String::from_iter(groups.into_iter().map(row))
}

/// Each remix stands in for a stage of the maker's own.
fn friends(stages: &[Made]) -> String {
    let row = |maker: Person| {
        let cells = MAKERS.map(|friend| {
            let stars = stars_of_friends(maker, friend, stages);
            [1, 2, 3].map(|least| percent(stars.iter().map(|&stars| stars >= least))).join(", ")
        });
        format!("| Made by the {} | {} |\n", maker.name, cells.join(" | "))
    };
    heading("A friend's first try: ⭐, ⭐⭐, medal", &MAKERS.map(|friend| friend.name)) + &MAKERS.map(row).concat()
}

fn heading(title: &str, columns: &[&str]) -> String {
    format!("| {title} | {} |\n|---|{}\n", columns.join(" | "), "---|".repeat(columns.len()))
}

fn percent(results: impl Iterator<Item = bool>) -> String {
    let (hits, count) = results.fold((0, 0), |(hits, count), is_hit| (hits + u32::from(is_hit), count + 1));
    format!("{:.0}%", 100.0 * f64::from(hits) / f64::from(count))
}
