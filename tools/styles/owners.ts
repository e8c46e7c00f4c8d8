import type { Rule } from "postcss";
import { covers, type Feature, namesGiven, spells } from "./features.ts";
import { declarationsOf, pathsOf, type Step, unnest } from "./selectors.ts";

/** The class with which a feature lets others restyle one of its elements. */
export const SHARED = ".shared";

/** One way in which one rule can match. */
export interface Match {
    feature: Feature;
    rule: Rule;
    selector: string;
    steps: Step[];
}

export function matchesOf(feature: Feature): Match[] {
    const matches: Match[] = [];
    for (const sheet of feature.sheets.values()) {
        sheet.walkRules((rule) => {
            if (rule.parent && "name" in rule.parent && rule.parent.name === "keyframes") return;
            if (declarationsOf(rule).length === 0) return;
            for (const selector of unnest(rule)) {
                matches.push(...pathsOf(selector).map((steps) => ({ feature, rule, selector, steps })));
            }
        });
    }
    return matches;
}

/** Knows whose each class and id is. */
export class Owners {
    /** The features that have an element of each name, as far as their sheets and their code show. */
    private readonly users = new Map<string, Set<Feature>>();
    private readonly inPage: Set<string>;

    constructor(features: Feature[], matches: Match[], page: string) {
        this.inPage = namesGiven(page);
        const use = (name: string, user: Feature) => this.users.set(name, new Set(this.users.get(name)).add(user));
        for (const feature of features) for (const name of namesGiven(feature.code)) use(name, feature);

        const writers = new Map<string, Set<Feature>>();
        for (const { feature, steps } of matches) {
            for (const name of namesIn(steps)) writers.set(name, new Set(writers.get(name)).add(feature));
        }
        for (const { feature, steps } of matches) {
            // What comes before a name that no other sheet has is only a condition, as `#over` is in `#over .podium`.
            const first = steps.findLastIndex(({ names }) => names.some((name) => writers.get(name)?.size === 1));
            const isBorrowed = steps.at(-1)?.names.includes(SHARED);
            for (const name of isBorrowed ? [] : namesIn(steps.slice(Math.max(first, 0)))) use(name, feature);
        }
    }

    owns(feature: Feature, name: string): boolean {
        const isWritten = this.inPage.has(name) ? feature.comesWithPage : spells(feature.code, name);
        return isWritten && this.rivals(feature, name).length === 0;
    }

    /** The other features whose elements a rule of this one for that name would reach. */
    rivals(feature: Feature, name: string): Feature[] {
        return [...(this.users.get(name) ?? [])].filter((user) => !covers(feature, user));
    }
}

export function namesIn(steps: Step[]): string[] {
    return steps.flatMap(({ names }) => names);
}
