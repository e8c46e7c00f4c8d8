import { bump } from "../../base/art/motion.ts";
import { picture, setPicture } from "../../base/art/pictures.ts";
import type { CatchScene, Lesson, View } from "../../base/bridge/types.ts";
import { create, find, onChange } from "../../base/dom.ts";
import { controlName } from "../../base/input/key-names.ts";
import { pad } from "../../base/input/pad.ts";
import { type Phrase, setPhrase } from "../../base/text/text.ts";
import { BONUSES } from "./bonuses.ts";
import type { Flights } from "./flights.ts";

const ICONS: Record<Lesson, string> = { tap: "👆", avoid: "🚫", fillBar: "☝️", newest: "⭐" };

/**
 * A line of advice under the bar, and a marker that rides on the emoji that it is about. It has the first run's lessons,
 * and explains each bonus until the player has once caught it.
 */
export class Hints {
    private readonly pill = find("#hint");
    private readonly marker = create("div", "marker");
    private readonly known = new Set<string>();

    /** Call it with every view, before its events take their emoji out of the sky. */
    learn({ content, scene }: View, flights: Flights): void {
        for (const bonus of Object.keys(BONUSES)) if (content.home?.counts[bonus]) this.known.add(bonus);
        for (const event of scene?.game === "catch" ? scene.events : []) {
            if (event.type === "collected") this.known.add(flights.get(event.id)?.trajectory.emoji ?? "");
        }
    }

    show({ hint, flying }: CatchScene, flights: Flights): void {
        const bonus = flying
            .map((id) => flights.get(id))
            .find((flight) => flight && flight.trajectory.emoji in BONUSES && !this.known.has(flight.trajectory.emoji));
        if (bonus) this.say(bonus.trajectory.emoji, BONUSES[bonus.trajectory.emoji], "");
        else if (hint?.lesson === "tap" && pad.isInUse) this.say("🎯", "aim", controlName("action"));
        else this.say(hint ? ICONS[hint.lesson] : "", hint?.lesson, "");
        this.point((bonus ?? flights.get(hint?.target ?? -1))?.element);
    }

    hide(): void {
        this.say("", undefined, "");
        this.point();
    }

    private readonly say = onChange((icon: string, words: Phrase | undefined, key: string) => {
        this.pill.hidden = !words;
        if (!words) return;
        setPicture(find("img", this.pill), icon);
        setPhrase(find("span", this.pill), words, key);
        this.marker.replaceChildren(picture(words === "avoid" ? "🚫" : "👆"));
        bump(this.pill, 1.06);
    });

    private point(target?: HTMLElement): void {
        if (!target) this.marker.remove();
        else if (this.marker.parentNode !== target) target.append(this.marker);
    }
}
