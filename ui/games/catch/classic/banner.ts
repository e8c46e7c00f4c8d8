import { sprite } from "../../../base/art/look.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { CatchClassicScene } from "../../../base/bridge/types.ts";
import { create, find } from "../../../base/dom.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";

/** Announces a new level, behind the emoji and out of the way of every tap. The style sheet animates it. */
export function announceLevel(scene: CatchClassicScene, hasRays: boolean, landNews?: Phrase): void {
    const banner = create(
        "div",
        `banner ${landNews ? "long" : scene.pace}`,
        sprite(scene.emoji),
        create("b", "outlined", phrase("level"), ` ${scene.level}`),
    );
    if (hasRays) banner.prepend(create("i", "rays"));
    if (landNews) banner.append(phrase(landNews, landNews === scene.sky.land ? "outlined arrival" : "pill aside"));
    if (scene.level === scene.lastLevel) {
        banner.append(create("p", "pill", picture("\u{1f389}"), phrase("victoryLap")));
    } else if (scene.pace !== "normal") {
        banner.append(create("p", "pill", picture(scene.pace === "fast" ? "⚡" : "🐢"), phrase(scene.pace)));
    }
    banner.onanimationend = (event) => event.target === banner && banner.remove();
    find("#banners").replaceChildren(banner);
}
