import type { Screen } from "./base/bridge/types.ts";

/** The parts of the page that are fetched when they are first wanted, besides the games. */
export type Fetched = "menus" | "missions" | "boards" | "together" | "workshop" | "editor" | "privacy";

/** All but the one that app.ts draws. */
export type SharedScreen = Exclude<Screen, "updates">;

/** What draws each screen: the page as it comes, the chosen game, or a part that is fetched for it. */
export const DRAWN_BY = {
    home: "page",
    settings: "page",
    paused: "page",
    over: "page",
    join: "together",
    ready: "game",
    playing: "game",
    map: "game",
    workshop: "workshop",
    made: "workshop",
    editor: "editor",
    friends: "game",
    hosting: "game",
    connecting: "game",
    missions: "missions",
    boards: "boards",
    today: "menus",
    wardrobe: "menus",
    records: "menus",
    album: "menus",
    replay: "menus",
    looks: "menus",
    comfort: "menus",
    keys: "menus",
    data: "menus",
    privacy: "privacy",
} as const satisfies Record<SharedScreen, "page" | "game" | Fetched>;

export type Menu = { [Name in SharedScreen]: (typeof DRAWN_BY)[Name] extends "menus" ? Name : never }[SharedScreen];
