use super::*;

fn bad_links() -> Vec<(String, ArrivalTrouble)> {
    use ArrivalTrouble::{BadServer, Nowhere, Serverless};
    let made = made_link().replace("&beat=9", "").replace("emoji-arcade://", "");
    let links = [
        ("nonsense", Nowhere),
        ("?game=chess", Nowhere),
        ("?game=chess&seed=5", Nowhere),
        ("?game=flap&mode=rush", Nowhere),
        ("?server=b.test", Nowhere),
        ("?edit=1", Nowhere),
        ("?game=flap&seed=", Mistake::NoSeed.into()),
        ("?game=flap&seed=4294967296", Mistake::SeedTooLarge.into()),
        ("?stage=2", Mistake::LockedStage.into()),
        ("?stage=9999", Mistake::NoSuchStage.into()),
        ("?made=hello", Mistake::NoCode.into()),
        (&made[..made.len() - 12], Mistake::CodeCutShort.into()),
        ("b.test?game=world&room=BCK", Mistake::CodeLength.into()),
        ("?game=world&room=BCKMP", Serverless),
        ("example.org@b.test/?game=world&room=BCKMP", BadServer),
        (&format!("?game=flap&{}", "x".repeat(1 << 20)), Mistake::TooLong.into()),
    ];
    links.map(|(rest, trouble)| (format!("emoji-arcade://{rest}"), trouble)).into()
}

#[test]
fn a_bad_link_is_explained_and_leaves_the_player_where_they_were() {
    for (link, trouble) in bad_links() {
        let mut visitor = Visitor::with(Profile::default(), at_query("game=flap&seed=77"));
        visitor.press(Screen::Settings);
        visitor.follow(&link);
        assert_eq!(visitor.trouble(), Some(trouble), "{link:.80}");
        assert_eq!(visitor.answer(ArrivalInput::Open), Screen::Settings);
        assert_eq!((visitor.view.address.as_deref(), visitor.view.arrival), (Some("game=flap&seed=77"), None));
    }
}

#[test]
fn a_bad_file_is_named_and_explained_and_the_run_goes_on() {
    let sound = replays::samples().remove(0);
    let huge = [&sound[..], &vec![0; Arrival::MOST_READ as usize]].concat();
    for (bytes, why) in [
        (Vec::new(), Notice::NotAReplay),
        (b"<html>".to_vec(), Notice::NotAReplay),
        (sound[..sound.len() - 1].to_vec(), Notice::ReplayTruncated),
        (huge[..Arrival::MOST_READ as usize].to_vec(), Notice::FileTooLarge),
    ] {
        let mut visitor = Visitor::playing();
        assert_eq!(visitor.receive(Arrival::file("мой забег", Ok(bytes))), Screen::Paused);
        assert_eq!(visitor.trouble(), Some(ArrivalTrouble::Refused { name: "мой забег".into(), why }));
        visitor.answer(ArrivalInput::Stay);
        assert_eq!((visitor.play().number, visitor.play().countdown), (1, Some(3)));
    }
}

#[test]
fn a_files_name_is_cut_to_fit_on_the_card() {
    let mut visitor = Visitor::new();
    visitor.receive(Arrival::file(&"я\n".repeat(200), Err(FileTrouble::Folder)));
    let name = "я".repeat(60) + "…";
    assert_eq!(visitor.trouble(), Some(ArrivalTrouble::Unread { name, why: FileTrouble::Folder }));
}
