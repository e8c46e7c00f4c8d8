import { picture } from "../../../../base/art/pictures.ts";
import type { Language, StageThumb, StageTile, TemplateView } from "../../../../base/bridge/types.ts";
import { create } from "../../../../base/dom.ts";
import { confirmButton } from "../../../../base/menu/confirm-button.ts";
import { formatNumber, type Phrase, phrase } from "../../../../base/text/text.ts";
import { control } from "../../../../base/widgets/widgets.ts";
import { stageThumb } from "../preview/stage-thumb.ts";
import { nameOf } from "./names.ts";

/** A stage's picture over its name. The picture is drawn only as it comes into sight, because there may be 130. */
function tile(action: string, thumb: StageThumb, name: Node | string, onPress: () => void): HTMLButtonElement {
    const frame = create("span", `easel land-${thumb.land}`);
    const watcher = new IntersectionObserver((entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        watcher.disconnect();
        frame.append(stageThumb(thumb));
    });
    watcher.observe(frame);
    return control(action, "plain", onPress, frame, create("span", "caption", name));
}

function tag(emoji: string, meaning: Phrase, ...figure: string[]): HTMLElement {
    return create("span", "tag", picture(emoji), phrase(meaning, "unseen"), ...figure);
}

/** How far the player has come with it. */
function standing({ isCleared, best, slowBest, hasMedal }: StageTile): HTMLElement[] {
    if (!isCleared) return [tag("✏️", "draft")];
    if (best !== null) return [tag(hasMedal ? "🏅" : "🏆", hasMedal ? "makersMedal" : "best", formatNumber(best))];
    return slowBest === null ? [] : [tag("🐢", "best", formatNumber(slowBest))];
}

export function madeTile(stage: StageTile, language: Language, onPress: () => void): HTMLElement {
    const button = tile("openMade", stage.thumb, nameOf(stage.name, language), onPress);
    button.dataset.made = String(stage.key);
    button.append(...standing(stage));
    return button;
}

export function templateTile({ key, thumb, isMet }: TemplateView, onPress: () => void): HTMLElement {
    const button = tile("template", thumb, phrase(`template-${key}` as Phrase), onPress);
    button.dataset.value = key;
    button.disabled = !isMet;
    if (!isMet) button.append(create("span", "tag", picture("🔒")));
    return button;
}

/** One of Journey's. */
export function remixTile(number: number, thumb: StageThumb, onPress: () => void): HTMLElement {
    const button = tile("remixStage", thumb, phrase(`name-${number}`), onPress);
    button.dataset.value = String(number);
    button.append(create("span", "tag", String(number)));
    return button;
}

/** A newer release has kept it. Here it can only be removed, and not put back. */
export function unreadableTile(onRemove: () => void): HTMLElement {
    return confirmButton("❔", "needsUpdate", "removeAgain", "plain worded", onRemove);
}
