use super::*;
use crate::catch::journey::made::{Made, Name};

fn remixes() -> impl Iterator<Item = Made> {
    (1..=MODE.stage_count()).map(|number| Made::remix(number, Name::from_seed(number)))
}

#[test]
fn every_stage_comes_through_its_code_and_through_toml_unchanged() {
    for made in remixes() {
        assert_eq!(Made::from_code(&made.code()).as_ref(), Ok(&made));
        let read = source::read(&made.to_toml()).expect("it is sound");
        assert!(read.into_values().map(|source| source.rules).eq([made.stage]));
    }
}
