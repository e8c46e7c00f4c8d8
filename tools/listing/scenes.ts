import { SCENE as party } from "./party/scene.ts";
import { catcher, duellists, type Scene } from "./players.ts";
import { SCENE as trek } from "./trek/scene.ts";

/** In the order of the listing. */
export const SCENES: Scene[] = [
    { name: "journey", query: "game=catch&mode=journey", cleared: 19, player: catcher(400), moment: 19, crowd: 4 },
    { name: "rush", query: "game=catch&mode=rush&seed=5", player: catcher(170), moment: 29, crowd: 6 },
    party,
    {
        name: "duel",
        query: "game=catch&mode=rush&seed=1",
        people: [
            { x: 0.2, y: 0.75 },
            { x: 0.8, y: 0.25 },
        ],
        player: duellists(130, 170),
        moment: 20,
        crowd: 10,
    },
    trek,
    { name: "classic", query: "game=catch&seed=5", isNight: true, player: catcher(300), moment: 25, crowd: 7 },
];
