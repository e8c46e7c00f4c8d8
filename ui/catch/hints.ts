import { bump } from "../base/art/motion.ts";
import { picture, setPicture } from "../base/art/pictures.ts";
import type { Lesson } from "../base/bridge/types.ts";
import { create, find, onChange } from "../base/dom.ts";
import { setPhrase } from "../base/text/text.ts";

const ICONS: Record<Lesson, string> = { tap: "👆", avoid: "🚫", fillBar: "☝️", newest: "⭐" };

/** The first run's advice: a line under the bar, and a marker that rides on the emoji that it is about. */
export class Hints {
    private readonly pill = find("#hint");
    private readonly marker = create("div", "marker");

    private readonly say = onChange((lesson: Lesson | undefined) => {
        this.pill.hidden = !lesson;
        if (!lesson) return;
        setPicture(find("img", this.pill), ICONS[lesson]);
        setPhrase(find("span", this.pill), lesson);
        this.marker.replaceChildren(picture(lesson === "avoid" ? "🚫" : "👆"));
        bump(this.pill, 1.15);
    });

    show(lesson?: Lesson, target?: HTMLElement): void {
        this.say(lesson);
        if (!target) this.marker.remove();
        else if (this.marker.parentNode !== target) target.append(this.marker);
    }
}
