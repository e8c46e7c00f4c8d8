import { picture } from "../../../base/art/pictures.ts";
import type { Brief, Measure } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";

const ICONS: Partial<Record<Measure["kind"], string>> = { score: "🎯", combo: "🔗", unhurt: "❤️", spare: "⏱️" };

export function words(text: Phrase, value: number, className = ""): HTMLElement {
    return phrase(text, className, String(value));
}

export function iconOf({ emoji, kind }: Measure): string {
    return emoji ?? ICONS[kind] ?? "⭐";
}

export function markGoal(element: HTMLElement, { kind, value, target }: Measure): void {
    Object.assign(element.dataset, { goal: kind, value, target });
}

/** Three stars, of which so many are lit. */
export function starRow(lit: number): HTMLElement {
    const stars = [0, 1, 2].map((index) => create("i", index < lit ? "star lit" : "star"));
    return create("span", "star-row", ...stars, words("starCount", lit, "unseen"));
}

export function title({ number }: Brief): Node[] {
    return [words("stageNumber", number, "number"), phrase(`name-${number}`, "name")];
}

/**
 * What each of a stage's three stars asks for. With `lit`, each line also says how far a run has come, and those that it
 * picks have their star lit.
 */
export function asks(
    { goals, conditions }: Pick<Brief, "goals" | "conditions">,
    lit?: (measures: Measure[]) => boolean,
): HTMLElement {
    const ask = (measure: Measure, isShort: boolean): HTMLElement => {
        const { kind, value, target } = measure;
        const isCounted = lit && value < target && !["unhurt", "spare"].includes(kind);
        const text = isShort ? create("span", "", String(target)) : words(`ask-${kind}`, target);
        const element = create("span", "ask", picture(iconOf(measure)), text);
        if (isCounted && isShort) text.prepend(create("small", "", `${value}/`));
        else if (isCounted) element.append(create("small", "", `${value}/${target}`));
        if (goals.includes(measure)) markGoal(element, measure);
        return element;
    };
    const line = (measures: Measure[]): HTMLElement => {
        const star = create("i", lit?.(measures) ? "star lit" : "star");
        return create("li", "", star, ...measures.map((measure) => ask(measure, measures.length > 1)));
    };
    return create("ul", lit ? "asks" : "asks ahead", ...[goals, ...conditions.map((one) => [one])].map(line));
}

export function areMet(measures: Measure[]): boolean {
    return measures.every(({ value, target }) => value >= target);
}

/** How far a stage's goals have come together, from 0 to 1. */
export function progressOf(goals: Measure[]): number {
    return goals.reduce((sum, { value, target }) => sum + value / target, 0) / goals.length;
}
