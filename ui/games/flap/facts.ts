import { create } from "../../base/dom.ts";

/** A row of Flap's home: the chosen mode's shelf, and the ghost's button. Each component adds its own, in any order. */
export const FACTS = create("div", "flap-facts");
