import { create } from "../dom.ts";

/** The join screen shows this. A mode may put one button in it, for its own choices. */
export const optionsSlot = create("div", "mode-options");
