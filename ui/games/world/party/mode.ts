import type { Mode } from "../../../base/component.ts";
import { placeOf } from "./place.ts";

const MEDALS = ["\u{1f947}", "\u{1f948}", "\u{1f949}"];

export const MODE: Mode = {
    icon: "\u{1f973}",
    backdrop: "linear-gradient(#4a35b0, #a05ae0 55%)",
    name: "party",
    tagline: "partyTagline",
    again: "rematch",
    code: () => import("./component.ts"),
    loadRenderer: async () => (await import("./component.ts")).loadRenderer(),
    shareDetail: (view) => MEDALS[placeOf(view) - 1] ?? "",
};
