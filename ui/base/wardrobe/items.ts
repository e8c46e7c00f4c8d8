import { svgUrl } from "../art/pictures.ts";
import { create } from "../dom.ts";
import { isPhrase, type Phrase } from "../text/text.ts";
import { portrait } from "./portraits.ts";
import "./items.css";

/** A picture of any item, 2em square unless it is given a size. With the class `outline` it is only a silhouette. */
export function itemPicture(id: string, isOutline = false): HTMLElement {
    const [slot = ""] = id.split("-");
    const image = Object.assign(new Image(), { alt: "", draggable: false, src: svgUrl(portrait(slot, id), 32) });
    const picture = create("span", isOutline ? "item outline" : "item", image);
    picture.dataset.slot = slot;
    return picture;
}

export function itemName(id: string): Phrase {
    return /^(bird|trail|outfit|stamp|bubble|burst|hat)-/.test(id) && isPhrase(id) ? id : "unknownItem";
}
