import { isMotionReduced } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { FlapClassicScene, HomeView, Medal } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { formatCount, phrase, say } from "../../../base/text/text.ts";

const MEDALS: Medal[] = ["bronze", "silver", "gold", "platinum"];
const SPARKLES = 16;

export function medal(kind: Medal | null): HTMLElement {
    return create("span", `medal ${kind ?? "unearned"}`, picture("🐤"));
}

/** How many of each the player has won. It is empty until they have won any. */
export function shelf(counts: HomeView["counts"]): Node[] {
    if (MEDALS.every((kind) => !counts[kind])) return [];
    return MEDALS.map((kind) => {
        const count = counts[kind] ?? 0;
        const place = create(
            "span",
            "won",
            medal(count > 0 ? kind : null),
            phrase(kind, "unseen"),
            formatCount(count, 999),
        );
        Object.assign(place.dataset, { medal: kind, value: count });
        return place;
    });
}

/** Classic's part of the game-over card. A daily has none. */
export function award(scene: FlapClassicScene): Node[] {
    if (!scene.medal && scene.nextMedalAt === null) return [];
    const disc = medal(scene.medal);
    if (scene.medal && !isMotionReduced()) sparkle(disc, SPARKLES);
    const words = create("p", "", ...(scene.medal ? [phrase(scene.medal)] : []));
    if (scene.nextMedalAt !== null) words.append(create("small", "", say("nextMedal", String(scene.nextMedalAt))));
    return [create("div", "medal-award", disc, words)];
}

function sparkle(disc: HTMLElement, times: number): void {
    const star = disc.appendChild(picture("✨"));
    star.classList.add("sparkle");
    star.style.cssText = `left:${Math.random() * 70 - 5}%;top:${Math.random() * 70 - 5}%`;
    star.animate({ transform: ["scale(0)", "scale(1)", "scale(0)"] }, 700).onfinish = () => {
        star.remove();
        if (times > 1 && disc.isConnected) sparkle(disc, times - 1);
    };
}
