use arcade::{Action, Input, SettingsInput};
use games::GameId::Catch;
use games::catch::Kind;
use profile::Language;
use serde_json::json;

use crate::device::{BACKUP, Cloud, Device, MAIN};
use crate::page::{Page, let_an_hour_pass};

fn with_strawberries(count: u64) -> Device {
    Device::holding(&json!({ "version": 2, "games": { "catch": { "counts": { "7": { "🍓": count } } } } }))
}

fn logged_in(account: &str, cloud: &mut Cloud) -> Page {
    let mut page = Page::open(&Device::default());
    page.log_in(Some(account));
    page.sync(cloud);
    page
}

fn best_replay(page: &mut Page) -> Option<u64> {
    page.records().best.as_ref().map(|replay| replay.score)
}

#[test]
fn two_tabs_add_their_counts_and_keep_each_others_settings() {
    let device = with_strawberries(28);
    let (mut first, mut second) = (Page::open(&device), Page::open(&device));
    second.send(Input::Settings(SettingsInput::Language(Language::Ru)));
    second.play(3);
    first.send(Input::Settings(SettingsInput::Volume(30)));
    first.play(2);
    let mut next = Page::open(&device);
    assert_eq!((next.total(), next.view.language, next.volume()), (33, Language::Ru, 30));
}

#[test]
fn a_hundred_visits_count_under_one_writer() {
    let device = Device::default();
    for visit in 0..100 {
        let mut page = Page::open(&device);
        page.play(1);
        if visit % 2 == 0 { page.tab.hide() } else { page.tab.close() }
    }
    let mut last = Page::open(&device);
    let writers = last.profile().to_json()["games"]["catch"]["counts"].as_object().unwrap().len();
    assert_eq!((last.total(), writers), (100, 1));
}

#[test]
fn a_fresh_device_never_counts_as_the_one_that_it_synced_from() {
    let mut cloud = Cloud::default();
    let mut a = Page::open(&Device::default());
    a.play(4);
    a.log_in(Some("ann"));
    a.sync(&mut cloud);
    let mut b = logged_in("ann", &mut cloud);
    b.play(3);
    b.sync(&mut cloud);
    a.play(2);
    a.sync(&mut cloud);
    assert_eq!(a.total(), 9);
}

#[test]
fn an_untouched_device_takes_the_accounts_settings_though_it_has_synced_as_a_guest() {
    let mut cloud = Cloud::default();
    let mut a = logged_in("ann", &mut cloud);
    a.press(&[Action::Night]);
    a.sync(&mut cloud);
    let mut b = Page::open(&Device::default());
    b.log_in(None);
    b.sync(&mut Cloud::default());
    b.log_in(Some("ann"));
    b.sync(&mut cloud);
    assert!(b.view.night && logged_in("ann", &mut cloud).view.night);
}

#[test]
fn a_runs_peak_is_never_a_best_in_the_cloud_on_the_board_or_in_another_tab() {
    let mut cloud = Cloud::default();
    let mut page = logged_in("ann", &mut cloud);
    page.start();
    page.catch(Kind::Good, 4);
    let peak = page.view.score;
    page.press(&[Action::Pause]);
    page.sync(&mut cloud);
    let mut other = Page::open(&page.device);
    other.press(&[Action::Night]);
    other.sync(&mut cloud);
    assert_eq!((other.view.best, best_replay(&mut other)), (peak, Some(peak)), "it counts if it is never resumed");

    page.press(&[Action::Resume]);
    page.catch(Kind::Bad, 1);
    page.read(&cloud);
    page.lose();
    page.sync(&mut cloud);
    other.look();
    let score = page.view.score;
    assert!(score < peak);
    assert_eq!([page.view.best, page.submitted, other.view.best, other.submitted], [score; 4]);
    assert_eq!((best_replay(&mut other), logged_in("ann", &mut cloud).view.best), (Some(score), score));
}

#[test]
fn a_killed_run_shows_at_once_and_is_final_when_the_mode_is_played_or_an_hour_later() {
    let finishes: [fn(&mut Page); 2] = [
        |page| assert_eq!(page.play(0), 0),
        |page| {
            let_an_hour_pass();
            page.look();
        },
    ];
    for finish in finishes {
        let mut killed = Page::open(&Device::default());
        killed.start();
        killed.catch(Kind::Good, 3);
        killed.tab.hide();
        let (score, mut next) = (killed.view.score, Page::open(&killed.device));
        assert_eq!((next.view.best, next.submitted), (score, 0));
        finish(&mut next);
        assert_eq!((next.profile().record_of(Catch.original_mode()).best, next.submitted), (score, score));
        assert_eq!(best_replay(&mut Page::open(&killed.device)), Some(score));
    }
}

#[test]
fn a_worse_run_in_an_older_tab_is_no_best_and_replaces_no_replay() {
    let device = Device::default();
    let (mut older, mut newer) = (Page::open(&device), Page::open(&device));
    older.start();
    older.catch(Kind::Good, 1);
    let record = newer.play(4);
    older.lose();
    assert!(matches!(&older.view.content, arcade::Content::Result(result) if !result.ending.is_new_best));
    assert_eq!(older.view.best, record);
    assert_eq!(best_replay(&mut Page::open(&device)), Some(record));
}

#[test]
fn each_account_has_its_own_save_and_a_guests_follows_into_only_one() {
    let mut page = Page::open(&Device::default());
    page.log_in(None);
    let score = page.play(3);
    let mut seen = |account| {
        page.log_in(account);
        page.look();
        let runs = page.records().recent.len();
        (page.view.best, page.submitted, page.total(), runs, best_replay(&mut page))
    };
    let (hers, nothing) = ((score, score, 3, 1, Some(score)), (0, 0, 0, 0, None));
    let accounts = [Some("ann"), Some("bob"), None, Some("ann"), Some("bob")];
    assert_eq!(accounts.map(&mut seen), [hers, nothing, nothing, hers, nothing]);
    assert_eq!(Page::open(&page.device).view.best, 0, "with no portal, a visit opens the last player's save");
}

#[test]
fn a_run_in_play_when_the_account_changes_stays_with_its_player() {
    let mut page = logged_in("ann", &mut Cloud::default());
    page.start();
    page.catch(Kind::Good, 2);
    let score = page.view.score;
    page.log_in(Some("bob"));
    assert_eq!((page.view.best, page.total()), (0, 0));
    page.log_in(Some("ann"));
    assert_eq!((page.view.best, page.total()), (score, 2));
}

#[test]
fn an_imported_best_shows_but_reaches_no_board_from_any_device() {
    let mut cloud = Cloud::default();
    let mut page = logged_in("ann", &mut cloud);
    page.import(json!({ "version": 2, "games": { "catch": { "best": 9000, "earned": 9000 } } }).to_string().as_bytes());
    assert_eq!((page.view.best, page.submitted), (9000, 0));
    let score = page.play(2);
    page.sync(&mut cloud);
    assert_eq!([page.submitted, logged_in("ann", &mut cloud).submitted], [score; 2]);
}

#[test]
fn a_record_run_writes_little_at_each_catch() {
    let days = Vec::from_iter((17_000..20_650).map(|day| (day, 0)));
    let mut page =
        Page::open(&Device::holding(&json!({ "version": 2, "games": { "catch": { "days": days, "taught": true } } })));
    page.start();
    page.device.bytes_written.set(0);
    page.catch(Kind::Good, 4);
    assert!((1..4 * 1000).contains(&page.device.bytes_written.get()));
    assert_eq!(Page::open(&page.device).view.best, page.view.score);
}

#[test]
fn deleting_the_profile_and_its_backup_starts_afresh() {
    let mut page = Page::open(&Device::default());
    page.send(Input::Settings(SettingsInput::Volume(30)));
    page.play(2);
    page.tab.close();
    page.device.values.borrow_mut().retain(|key, _| key != MAIN && key != BACKUP);
    for total in [0, 1] {
        let mut next = Page::open(&page.device);
        assert_eq!((next.volume(), next.total()), (100, total));
        next.play(1);
    }
}

#[test]
fn a_tab_that_saw_a_run_paused_does_not_count_that_score_an_hour_after_the_run_went_on() {
    let mut page = Page::open(&Device::default());
    page.start();
    page.catch(Kind::Good, 4);
    let mut other = Page::open(&page.device);
    page.catch(Kind::Bad, 1);
    page.lose();
    let_an_hour_pass();
    other.send(Input::Clock(crate::page::now()));
    other.look();
    assert_eq!([other.view.best, other.submitted], [page.view.score; 2]);
}

#[test]
fn an_imported_best_does_not_keep_the_players_own_best_replay_from_improving() {
    let mut page = Page::open(&Device::default());
    page.play(1);
    page.import(json!({ "version": 2, "games": { "catch": { "best": 9000 } } }).to_string().as_bytes());
    let score = page.play(4);
    page.play(0);
    assert_eq!(best_replay(&mut page), Some(score));
}
