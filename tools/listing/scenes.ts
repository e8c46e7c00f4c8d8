import { catcher, flier, type Player, runner, TREK } from "./players.ts";

export interface Scene {
    name: string;
    query: string;
    /** Journey's stages that the player has cleared. */
    cleared?: number;
    isNight?: boolean;
    player: Player;
    /** The second of play at which the screenshot is taken, and on which the video's clip is centred. */
    moment: number;
    /** The screenshot then waits for this many emoji in the air. */
    crowd?: number;
}

/** In the order of the listing. */
export const SCENES: Scene[] = [
    { name: "journey", query: "game=catch&mode=journey", cleared: 19, player: catcher(400), moment: 19, crowd: 4 },
    { name: "rush", query: "game=catch&mode=rush&seed=5", player: catcher(170), moment: 29, crowd: 6 },
    { name: "party", query: "game=world&mode=party&seed=4", player: runner, moment: 30 },
    { name: "trek", query: `game=flap&mode=trek&seed=${TREK.seed}`, player: flier, moment: 17 },
    { name: "classic", query: "game=catch&seed=5", isNight: true, player: catcher(300), moment: 25, crowd: 7 },
];
