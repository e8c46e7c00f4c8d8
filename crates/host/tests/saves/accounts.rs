//! Guests, accounts, and players whom the portal is slow to name, in one browser.

use arcade::{Action, Content, Input, Notice, PortalEvent, Screen};
use games::catch::Kind;

use crate::device::{ACCOUNTS, Cloud, DAMAGED, Device, MAIN};
use crate::page::Page;

const ANN: Option<&str> = Some("ann");
const BOB: Option<&str> = Some("bob");

/// With her best, from six catches.
fn anns_browser() -> (Device, u64) {
    let mut page = Page::open_as(&Device::default(), ANN);
    let best = page.play(6);
    page.tab.close();
    (page.device, best)
}

/// The best, the catches and the best replay's score that a later visit finds.
fn found_by(device: &Device, account: Option<&str>) -> (u64, u64, Option<u64>) {
    let mut page = Page::open_as(device, account);
    page.look();
    (page.view.best, page.total(), page.records().best.map(|replay| replay.score))
}

#[test]
fn a_guests_progress_follows_them_in_a_browser_that_an_account_has_used() {
    for is_reloaded in [false, true] {
        let (device, anns) = anns_browser();
        let mut page = Page::open_as(&device, None);
        let (score, stars) = (page.play(4), page.profile().goals.most_stars());
        if is_reloaded {
            page = Page::open(&device);
        }
        page.forget_player();
        page.log_in(BOB);
        assert_eq!((page.submitted, page.profile().goals.most_stars()), (score, stars));
        assert_eq!(found_by(&device, BOB), (score, 4, Some(score)));
        assert_eq!([found_by(&device, None), found_by(&device, ANN)], [(0, 0, None), (anns, 6, Some(anns))]);
        let (values, replays) = (device.values.borrow(), device.replays.borrow());
        assert!(values.keys().chain(replays.keys()).all(|key| !key.contains("guest")), "nothing is left to pile up");
    }
}

#[test]
fn a_guests_progress_adds_to_the_account_that_was_here_before() {
    let (device, anns) = anns_browser();
    Page::open_as(&device, None).play(2);
    assert_eq!(found_by(&device, ANN), (anns, 8, Some(anns)));
}

#[test]
fn a_guests_save_stays_until_the_account_has_stored_it() {
    for writes in 0..5 {
        let (device, _) = anns_browser();
        let mut page = Page::open_as(&device, None);
        let score = page.play(3);
        device.writes_left.set(Some(writes));
        page.log_in(BOB);
        assert_eq!(page.view.best, score);
        device.writes_left.set(None);
        assert_eq!(found_by(&device, BOB), (score, 3, Some(score)));
    }
}

#[test]
fn what_a_guest_took_to_one_account_does_not_come_back_from_the_guests_cloud_for_another() {
    for device in [Device::default(), anns_browser().0] {
        let (mut page, mut cloud) = (Page::open_as(&device, None), Cloud::default());
        page.play(3);
        page.sync(&mut cloud);
        [ANN, None].into_iter().for_each(|account| page.log_in(account));
        page.sync(&mut cloud);
        assert_eq!(found_by(&device, BOB), (0, 0, None));
    }
}

#[test]
fn an_untouched_guest_writes_nothing_anywhere() {
    let (mut page, mut cloud) = (Page::open_as(&Device::default(), None), Cloud::default());
    page.sync(&mut cloud);
    page.tab.close();
    assert_eq!((cloud.profile, page.device.bytes_written.get()), (None, 0));
}

#[test]
fn a_run_begun_before_the_portal_names_the_player_goes_on_and_is_theirs_alone() {
    let (device, anns) = anns_browser();
    let mut page = Page::open_unnamed(&device);
    assert_eq!((page.view.best, page.notice()), (0, Some(Notice::NoAccountYet)));
    page.play(1);
    page.start();
    page.catch(Kind::Good, 2);
    page.log_in(BOB);
    assert_eq!((page.view.screen, page.notice()), (Screen::Playing, None));
    page.catch(Kind::Good, 1);
    page.lose();
    let score = page.view.score;
    assert_eq!(page.submitted, score);
    assert_eq!([found_by(&device, BOB), found_by(&device, ANN)], [(score, 4, Some(score)), (anns, 6, Some(anns))]);
}

#[test]
fn such_a_run_is_measured_against_its_players_best_and_claims_none_of_their_earlier_rewards() {
    let (device, anns) = anns_browser();
    Page::open_as(&device, ANN).import(br#"{ "version": 2, "games": { "catch": {} }, "goals": { "stars": 50 } }"#);
    let mut page = Page::open_unnamed(&device);
    page.start();
    page.catch(Kind::Good, 1);
    page.log_in(ANN);
    page.lose();
    let Content::Result(result) = &page.view.content else { panic!("the run has no result") };
    assert_eq!((result.ending.is_new_best, page.view.best), (false, anns));
    assert_eq!((result.rewards.stars_before, result.rewards.items.len()), (50, 0));
}

#[test]
fn such_a_run_counts_for_its_players_missions_and_claims_none_that_they_had_finished() {
    let [named_in_time, named_late] = [true, false].map(|is_in_time| {
        let (device, _) = anns_browser();
        let mut page = if is_in_time { Page::open_as(&device, ANN) } else { Page::open_unnamed(&device) };
        page.start();
        page.catch(Kind::Good, 2);
        page.log_in(ANN);
        page.catch(Kind::Good, 1);
        page.lose();
        let profile = page.profile();
        let Content::Result(result) = &page.view.content else { panic!("the run has no result") };
        Vec::from_iter(result.rewards.missions.iter().map(|it| (it.id, it.value, profile.goals.mission(it.id).value)))
    });
    assert!(named_in_time.contains(&("catches-1", 9, 9)), "{named_in_time:?}");
    assert_eq!(named_late, named_in_time);
}

#[test]
fn such_a_run_is_kept_if_the_tab_is_killed_just_after_the_player_is_named() {
    let (device, _) = anns_browser();
    let mut page = Page::open_unnamed(&device);
    page.start();
    page.catch(Kind::Good, 3);
    page.log_in(BOB);
    assert_eq!(found_by(&device, BOB), (page.view.score, 3, Some(page.view.score)));
}

#[test]
fn the_peak_of_such_a_run_is_never_a_best() {
    let (device, _) = anns_browser();
    let mut page = Page::open_unnamed(&device);
    page.start();
    page.catch(Kind::Good, 4);
    let peak = page.view.score;
    page.log_in(BOB);
    page.catch(Kind::Bad, 1);
    page.lose();
    assert!(page.view.score < peak);
    assert_eq!(found_by(&device, BOB).0, page.view.score);
}

#[test]
fn what_a_player_who_was_never_named_has_left_goes_only_to_one_who_claims_it() {
    let (device, anns) = anns_browser();
    let score = Page::open_unnamed(&device).play(9);
    assert_eq!(Page::open_unnamed(&device).view.best, score, "it is there for as long as the portal is silent");

    let mut ann = Page::open_as(&device, ANN);
    assert_eq!((ann.notice(), ann.view.best, ann.submitted), (Some(Notice::Unclaimed), anns, anns));
    ann.press(&[Action::Dismiss]);
    assert_eq!(Page::open_as(&device, ANN).notice(), None, "she is asked once");

    let mut bob = Page::open_as(&device, BOB);
    assert_eq!((bob.notice(), bob.view.best), (Some(Notice::Unclaimed), 0));
    bob.send(Input::Portal(PortalEvent::Claimed));
    assert_eq!((bob.notice(), bob.view.best, bob.submitted), (None, score, score));
    assert_eq!([found_by(&device, BOB), found_by(&device, ANN)], [(score, 9, Some(score)), (anns, 6, Some(anns))]);
}

#[test]
fn a_second_claim_in_another_tab_takes_nothing_from_the_first() {
    let (device, anns) = anns_browser();
    Page::open_unnamed(&device).play(9);
    let [mut ann, mut bob] = [ANN, BOB].map(|account| Page::open_as(&device, account));
    bob.send(Input::Portal(PortalEvent::Claimed));
    ann.send(Input::Portal(PortalEvent::Claimed));
    assert_eq!(ann.view.best, anns);
    assert!(device.get(ACCOUNTS).unwrap().contains(r#""unknown":"account-bob""#));
}

#[test]
fn what_could_not_be_stored_for_one_account_is_stored_later_while_another_is_playing() {
    let (device, _) = anns_browser();
    let mut page = Page::open_as(&device, ANN);
    device.writes_left.set(Some(0));
    page.play(2);
    page.log_in(BOB);
    device.writes_left.set(None);
    page.tab.close();
    assert_eq!(found_by(&device, ANN).1, 8);
}

#[test]
fn a_reload_on_a_stage_leads_back_to_it_once_its_players_progress_has_come() {
    let (device, mut cloud) = (Device::default(), Cloud::default());
    let mut page = Page::open_as(&device, ANN);
    page.import(br#"{ "version": 2, "games": { "catch-journey": { "stages": { "1": { "stars": 1 } } } } }"#);
    page.sync(&mut cloud);
    for (device, mut cloud) in [(device, Cloud::default()), (Device::default(), cloud)] {
        let mut page = Page::open_unnamed(&device);
        page.send(Input::Open(arcade::Page { query: "?mode=journey&stage=2".into(), ..Default::default() }));
        page.log_in(ANN);
        page.sync(&mut cloud);
        let Content::Map(map) = &page.view.content else { panic!("the map is not showing") };
        assert_eq!((map.chosen, page.view.notice.is_some()), (Some(2), false));
    }
}

#[test]
fn damage_to_the_last_players_save_is_told_to_them_and_to_nobody_else() {
    for (account, notice) in [(ANN, Some(Notice::Restored)), (BOB, None)] {
        let (device, _) = anns_browser();
        device.set(MAIN, DAMAGED.into()).unwrap();
        assert_eq!(Page::open_as(&device, account).notice(), notice);
    }
}
