import shared from "virtual:art/base/menu";
import { addPictures } from "../art/pictures.ts";
import { addPhrases, type Phrases } from "../text/text.ts";
import { PHRASES } from "./phrases.ts";
import "./menu.css";

addPictures(shared);
addPhrases(PHRASES);

/** Adds a menu's own pictures and phrases to those that all menus share. */
export function addAssets(pictures: Record<string, string>, phrases: Phrases): void {
    addPictures(pictures);
    addPhrases(phrases);
}
