import { bump } from "../../base/art/motion.ts";
import { picture, setPicture } from "../../base/art/pictures.ts";
import type { Sky, Sprite, View } from "../../base/bridge/types.ts";
import { create, find, onChange } from "../../base/dom.ts";
import { type Phrase, setPhrase } from "../../base/text/text.ts";
import { BONUSES } from "./bonuses.ts";
import type { Flights } from "./flights.ts";

/** What a mode has to say, and the emoji that it is about. `key` names a key for the words to mention. */
export interface Advice {
    icon: string;
    words: Phrase;
    key: string;
    target: number | null;
}

/**
 * A line of advice under the bar, and a marker that rides on the emoji that it is about. It explains each bonus
 * until the player has once caught it, and otherwise has the mode's advice.
 */
export class Hints {
    private readonly pill = find("#hint");
    private readonly marker = create("div", "marker");
    private readonly known = new Set<string>();

    /** Call it with every view, before its events take their emoji out of the sky. */
    learn({ content }: View, sky: Sky | undefined, flights: Flights): void {
        const counts = (content.home ?? content.map ?? content.today)?.counts;
        if (counts) for (const bonus of Object.keys(BONUSES)) if (counts[bonus]) this.known.add(bonus);
        for (const event of sky?.events ?? []) {
            if (event.type === "collected") this.known.add(flights.get(event.id)?.sprite.emoji ?? "");
        }
    }

    show({ flying }: Sky, flights: Flights, advice: Advice | undefined): void {
        const isNew = (one?: Sprite) => one?.kind === "bonus" && one.emoji in BONUSES && !this.known.has(one.emoji);
        const bonus = flights.get(flying.find((id) => isNew(flights.get(id)?.sprite)) ?? -1);
        if (bonus) this.say(bonus.sprite.emoji, BONUSES[bonus.sprite.emoji], "");
        else this.say(advice?.icon ?? "", advice?.words, advice?.key ?? "");
        this.point((bonus ?? flights.get(advice?.target ?? -1))?.element);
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
