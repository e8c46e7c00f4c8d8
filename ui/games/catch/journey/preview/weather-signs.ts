import { create } from "../../../../base/dom.ts";
import { dialPicture } from "./pictograms.ts";
import "./thumbs.css";

/** They go in a corner, and tell of the weather between gusts and in the light. */
export function weatherSigns(isWindy: boolean, hasNight: boolean): HTMLElement {
    const signs = create("span", "weather-signs");
    if (isWindy) signs.append(dialPicture("wind", 3, 4));
    if (hasNight) signs.append(dialPicture("night", 3, 4));
    return signs;
}
