import shared from "virtual:art/base/menu";
import { addPictures } from "../art/pictures.ts";
import "./menu.css";

addPictures(shared);

/** Adds a menu's own pictures to those that all menus share. */
export function addAssets(pictures: Record<string, string>): void {
    addPictures(pictures);
}
