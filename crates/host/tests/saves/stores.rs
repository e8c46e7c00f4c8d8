//! Whole stores that b9fd219's builds wrote. Beside each, `shown` has what that build showed when it opened the store.

use arcade::{Input, SettingsInput, Shelf};
use games::{GameId, Mode};
use goals::Standing;
use goals::wardrobe::Worn;
use host::{AccountStorage, Keeper};
use profile::{LocalTime, Profile};
use replay::Replay;
use serde_json::{Value, json};

use crate::device::{Cloud, Device, MAIN};
use crate::page::Page;
use crate::samples;

const BROWSER: &str = "b9fd219/browser";
const DESKTOP: &str = "b9fd219/desktop";

fn shelve(device: &Device, folder: &str, prefix: &str) {
    for name in samples::names(folder, ".emojireplay") {
        let replay = samples::bytes(&format!("{folder}/{name}.emojireplay"));
        device.replays.borrow_mut().insert(format!("{prefix}{name}"), replay);
    }
}

fn browser() -> Device {
    let device = Device::default();
    *device.values.borrow_mut() =
        serde_json::from_value(samples::json(&format!("{BROWSER}/local-storage.json"))).unwrap();
    shelve(&device, &format!("{BROWSER}/indexed-db"), "");
    shelve(&device, &format!("{BROWSER}/indexed-db/account-bob"), "account-bob/");
    device
}

fn desktop() -> Device {
    let device = Device::default();
    for name in samples::names(&format!("{DESKTOP}/data"), ".json") {
        device.set(&format!("emoji-arcade.{name}"), samples::text(&format!("{DESKTOP}/data/{name}.json"))).unwrap();
    }
    shelve(&device, &format!("{DESKTOP}/data/replays"), "");
    device
}

fn cloud() -> Cloud {
    let data = samples::json("b9fd219/cloud/data.json");
    let [profile, later] = ["profile", "later"].map(|key| data[key].as_str().map(String::from));
    Cloud { profile, later }
}

/// The profile of this save as the player is shown it, in which a run that was left open counts.
fn opened(device: &Device, save: &str) -> Profile {
    let (mut keeper, mut profile) = Keeper::open(device.save(save));
    assert_eq!(keeper.take_events(), []);
    for run in keeper.left_runs() {
        profile.record_of_mut(run.known_mode().unwrap()).note_result(run.entry, run.daily);
    }
    profile
}

fn assert_is_as_shown(device: &Device, save: &str, shown: &str) {
    let (profile, mut shown) = (opened(device, save), samples::json(shown));
    let now = LocalTime { moment: shown["now"].as_u64().unwrap() as u32, zone: shown["zone"].as_i64().unwrap() as i16 };
    let (settings, standing) = (&profile.settings, Standing::of(&profile));
    let missions = goals::missions::live(&profile, standing.rank());
    let journey = profile.record_of(&games::catch::journey::MODE);
    let of_mode = |mode: &Mode| {
        let record = profile.record_of(mode);
        let name = format!("{save}/{}", Shelf::Latest.name_for(mode));
        let latest = device.replays.borrow().get(name.trim_start_matches('/')).map(|it| Replay::decode(it).unwrap());
        let summary = json!({
            "best": record.best,
            "daily": record.daily_best(now.day()),
            "recent": Vec::from_iter(record.recent.iter().map(|entry| entry.1)),
            "latest": latest.map(|replay| replay.verify().map(|()| replay.header().score).unwrap()),
        });
        (format!("{}/{}", mode.game.name(), mode.name), summary)
    };
    let mut found = json!({
        "now": now.moment,
        "zone": now.zone,
        "language": *settings.language,
        "sound": *settings.sound,
        "volume": *settings.volume,
        "night": settings.night.unwrap_or(false),
        "comfort": settings.comfort.get(),
        "worn": Worn::of(&profile),
        "stars": standing.stars,
        "missions": Vec::from_iter(missions.iter().map(|it| (it.mission.id, it.record.value))),
        "streak": profile.streak_at(now),
        "stages": { "stars": ([1, 2, 3].map(|it| journey.stage(it).stars)), "leftOff": journey.left_off().unwrap_or(1) },
        "counts": Value::from_iter(GameId::ALL.map(|game| (game.name(), json!(profile.lifetime(game))))),
        "modes": Value::from_iter(Mode::all().map(of_mode).filter(|(name, _)| shown["modes"].get(name).is_some())),
    });
    assert_eq!(found["worn"].as_object_mut().unwrap().remove("hat"), Some(json!("hat-plain")));
    // Two of this newcomer's missions had been neither dealt nor stored, and the first ones now keep to modes that were played.
    if save == "account-bob" {
        assert_eq!(shown["missions"], json!([["catches-1", 8], ["pipes-1", 0], ["meals-1", 0]]));
        shown["missions"] = json!([["catches-1", 8], ["safe-1", 0], ["level-1", 0]]);
    }
    assert_eq!(found, shown);
}

/// Changes a setting and changes it back, which saves the profile in today's format.
fn save_again(device: &Device, account: Option<&str>) {
    let mut page = Page::open(device);
    page.log_in(account);
    let volume = *page.profile().settings.volume;
    [volume - 1, volume].into_iter().for_each(|volume| page.send(Input::Settings(SettingsInput::Volume(volume))));
}

#[test]
fn each_account_of_the_browser_opens_as_it_was_shown_and_still_does_once_it_is_saved() {
    let device = browser();
    for (account, save) in [("ann", ""), ("bob", "account-bob")] {
        let shown = format!("{BROWSER}/shown-{account}.json");
        assert_is_as_shown(&device, save, &shown);
        save_again(&device, Some(account));
        assert_is_as_shown(&device, save, &shown);
    }
    assert!(
        device.values.borrow().iter().all(|(key, value)| !key.ends_with(".later") && !value.contains("\"version\":1"))
    );
}

#[test]
fn the_desktops_folder_opens_as_it_was_shown_and_still_does_once_it_is_saved() {
    let (device, shown) = (desktop(), format!("{DESKTOP}/shown.json"));
    assert_is_as_shown(&device, "", &shown);
    save_again(&device, None);
    assert_is_as_shown(&device, "", &shown);
}

#[test]
fn the_clouds_pair_opens_as_it_was_shown_and_so_does_the_value_that_replaces_it() {
    let mut cloud = cloud();
    for _ in 0..2 {
        let device = Device::default();
        Page::open(&device).sync(&mut cloud);
        assert_is_as_shown(&device, "", "b9fd219/cloud/shown.json");
        assert_eq!(cloud.later, None);
    }
}

#[test]
fn the_export_opens_as_it_was_shown() {
    let device = Device::default();
    device.set(MAIN, samples::text("b9fd219/export/emoji-arcade-profile.json")).unwrap();
    assert_is_as_shown(&device, "", "b9fd219/export/shown.json");
}

#[test]
fn the_dailies_that_the_cloud_packed_are_those_that_the_browser_listed() {
    let mut page = Page::open(&Device::default());
    page.sync(&mut cloud());
    let (found, listed) = (page.profile().to_json(), browser().get(MAIN).unwrap().parse::<Value>().unwrap());
    assert!(listed["games"]["catch"]["days"].as_array().unwrap().len() > 366);
    for place in ["/games/catch/days", "/games/flap/days", "/games/flap/slowDays"] {
        assert_eq!(found.pointer(place).unwrap(), listed.pointer(place).unwrap());
    }
}

#[test]
fn a_players_own_cloud_and_export_add_nothing_to_their_browser() {
    let device = browser();
    save_again(&device, Some("ann"));
    let mut page = Page::open(&device);
    page.sync(&mut cloud());
    page.import(&samples::bytes("b9fd219/export/emoji-arcade-profile.json"));
    assert_is_as_shown(&device, "", &format!("{BROWSER}/shown-ann.json"));
}
