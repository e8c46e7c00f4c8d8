//! The input is what a page sends the engine: an input's JSON on each line. That has a portal's events in it.

use arcade::portals;
use arcade::profile::Profile;
use serde_json::json;

use crate::player::Player;

const MOST_LINES: usize = 40;

const VISITS: [&str; 5] = [
    r#"{"timeZone":180} {"resize":0.6} {"action":"start"} {"control":{"tap":{"x":900,"y":2500}}}
       {"control":{"slide":{"from":[1,2],"to":[3000,4000]}}} {"frameTimes":[16,40]} {"clock":1800000009}
       {"control":{"reticle":{"direction":[1,0],"isPressed":true,"from":{"x":5,"y":7}}}}
       {"action":"finish"} {"action":"system-back"} {"go":"records"} {"records":{"watch":"latest"}}
       {"transport":{"seek":500}} {"action":"home"} {"go":"boards"} {"boards":{"step":-1}}
       {"boards":{"submit":[1,2,3,4]}}"#,
    r#"{"home":{"mode":["world","party"]}} {"go":"join"} {"table":{"join":{"pad":0}}} {"table":{"join":{"keys":"left"}}}
       {"table":{"handicap":1}} {"choices":"open"} {"choices":{"game":2}} {"choices":"close"} {"action":"start"}
       {"table":{"control":[{"pad":0},{"steer":{"walk":[1,0],"aim":{"at":[3,4]},"trigger":"held"}}]}}
       {"table":{"dropped":0}}"#,
    r#"{"go":"workshop"} {"workshop":"new"} {"editor":{"edit":{"add":"waves"}}} {"editor":{"edit":{"name":[1,2]}}}
       {"editor":{"choose":{"row":"waves","index":0}}} {"editor":{"edit":{"turn":{"dial":"length","to":30}}}}
       {"editor":{"edit":{"paint":{"slot":1,"with":{"emoji":"🍓"}}}}} {"editor":{"edit":{"removeSlot":0}}}
       {"editor":{"edit":{"move":{"from":{"row":"waves","index":0},"to":{"row":"waves","index":1}}}}}
       {"editor":{"edit":{"land":"orchard"}}} {"editor":"undo"} {"editor":"test"}"#,
    r#"{"settings":{"volume":50}} {"settings":{"comfort":{"speed":70,"look":"ascii","calm":true,"contrast":null,"vibration":true,"music":false,"keys":{"up":"KeyI"}}}}
       {"home":{"mode":["catch","journey"]}} {"go":"map"} {"stage":1} {"lackingLands":["beach"]} {"action":"start"}"#,
    r#"{"portal":{"account":"ann"}} {"portal":{"flags":{"adGapSeconds":"60","adFreeRuns":"0"}}} {"action":"start"}
       {"portal":{"cloud":{"profile":"{\"version\":1}","later":null,"damaged":null}}} {"action":"finish"}
       {"portal":{"ad":{"id":0,"signal":"opened"}}} {"portal":"pressed"} {"portal":{"join":"BCKMP"}}
       {"portal":{"inviteLink":{"code":"BCKMP","link":"x"}}}"#,
];

pub fn samples() -> Vec<Vec<u8>> {
    let ready = |description| json!({ "portal": { "ready": { "description": description, "language": "ru" } } });
    let on_portals =
        [portals::yandex(), portals::crazy_games()].map(|it| format!("{}\n{}", ready(it), lines(VISITS[4])));
    VISITS.map(lines).into_iter().chain(on_portals).map(Vec::from).collect()
}

fn lines(visit: &str) -> String {
    Vec::from_iter(visit.split_whitespace()).join("\n")
}

pub fn exercise(bytes: &[u8]) -> bool {
    let mut player = Player::at_home(Profile::default(), "catch");
    let mut is_all_read = true;
    for line in String::from_utf8_lossy(bytes).lines().take(MOST_LINES) {
        let request = player.arcade.read(&format!(r#"{{"now":0,"inputs":[{{"at":0,"input":{line}}}]}}"#));
        is_all_read &= request.is_ok();
        let view = player.send(request.into_iter().flat_map(|request| request.inputs).map(|stamped| stamped.input));
        serde_json::to_string(&view).expect("the page can be answered");
    }
    is_all_read
}
