// Keeps each feature's styles to its own elements, which the oldest browsers that we support cannot do with @scope.
//
// Every selector needs a class or id of the feature's own, on the element that it styles or on one around that. A name
// is a feature's own if its code writes it and no other feature uses it. The same goes for the name of an animation.
// A screen that holds other features' elements may go on from its own name only with `>`.
//
// A feature restyles an element of another only if that has the class `shared`, and only under a name of its own or
// its `[data-game]` or `[data-mode]`. Under the last, a mode may also restyle its game's elements.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Node } from "postcss";
import type { Plugin } from "vite";
import { BASE, covers, type Feature, readFeatures } from "./features.ts";
import { type Match, matchesOf, namesIn, Owners, SHARED } from "./owners.ts";
import { declarationsOf } from "./selectors.ts";

/** It is handed the games' elements by their renderers. The other hosts are known by the ids that features look up. */
const VIEWER = "screens/viewer";
const LOCAL_AT_RULES = ["media", "supports", "keyframes"];

export function styles(root: string): Plugin {
    return {
        name: "styles",
        buildStart() {
            const leaks = findLeaks(root);
            if (leaks.length > 0) this.error(`a style could reach another feature:\n${leaks.join("\n")}`);
        },
    };
}

/** A line for each fault in the sheets under `root`, which says where it is and how to mend it. */
export function findLeaks(root: string): string[] {
    return [...new Set(new Check(root).leaks())];
}

class Check {
    private readonly features: Feature[];
    private readonly matches: Match[];
    private readonly owners: Owners;
    /** The features that hold elements of others. */
    private readonly hosts: Feature[];

    constructor(root: string) {
        this.features = readFeatures(root);
        this.matches = this.features.flatMap(matchesOf);
        this.owners = new Owners(this.features, this.matches, readFileSync(join(root, "index.html"), "utf8"));
        this.hosts = this.features.filter((feature) => feature.folder === VIEWER || this.isLookedInto(feature));
    }

    *leaks(): Iterable<string> {
        for (const match of this.matches.filter(({ feature }) => feature.folder !== BASE)) {
            if (!this.isContained(match)) yield fault(match.rule, `\`${match.selector}\` ${this.advice(match)}`);
            yield* this.inheritedProperties(match);
        }
        for (const feature of this.features.filter(({ folder }) => folder !== BASE)) yield* this.globalNames(feature);
    }

    private isLookedInto(host: Feature): boolean {
        const styled = this.matches.flatMap(({ feature, steps }) => (feature === host ? namesIn(steps) : []));
        const ids = [...new Set(styled)].filter((name) => name.startsWith("#") && this.owners.owns(host, name));
        const guests = this.features.filter((other) => other.folder !== BASE && !covers(host, other));
        return ids.some((id) => guests.some(({ code }) => RegExp(`"${id}[" ]`).test(code)));
    }

    private isContained(match: Match): boolean {
        const { feature, steps, rule } = match;
        if (this.staysWithin(feature, match)) return true;
        const isChosen = this.needsChoice(
            feature,
            steps.flatMap(({ attributes }) => attributes),
        );
        if (isShared(match)) return isChosen || namesIn(steps).some((name) => this.owners.owns(feature, name));
        if (isChosen && feature.game && this.staysWithin(feature.game, match)) return true;
        return this.isOnBody(match) && declarationsOf(rule).every(({ variable }) => variable);
    }

    /** Whether all that it styles has a name of this feature's, or is inside an element that has. */
    private staysWithin(owner: Feature, { steps }: Match): boolean {
        return steps.some(({ names }, at) => {
            const onward = steps.slice(at + 1).map(({ relation }) => relation);
            const strays = onward[0] === "sibling" || (this.hosts.includes(owner) && onward.includes("descendant"));
            const owns = (name: string): boolean => this.owners.owns(owner, name);
            // A class that it has put on another's element does not make that element its own.
            return !strays && names.some(owns) && names.filter((name) => name.startsWith("#")).every(owns);
        });
    }

    /** Whether these attributes of the body hold only while this game or mode is the chosen one. */
    private needsChoice({ folder, game }: Feature, attributes: string[]): boolean {
        const name = posix.basename(folder);
        if (!game) return folder.startsWith("games/") && attributes.includes(`data-game=${name}`);
        const namesakes = this.features.filter((other) => other.game && posix.basename(other.folder) === name);
        return (
            attributes.includes(`data-mode=${name}`) && (namesakes.length === 1 || this.needsChoice(game, attributes))
        );
    }

    private isOnBody({ feature, steps }: Match): boolean {
        return this.needsChoice(feature, steps.at(-1)?.attributes ?? []);
    }

    private advice({ feature, steps }: Match): string {
        const names = namesIn(steps);
        const own = names.findLast((name) => this.owners.owns(feature, name));
        if (own)
            return `can stray from ${own} into another feature. Go on from it with \`>\`, or end in a class of your own.`;
        const taken = [...new Set(names)].flatMap((name) => {
            const rivals = this.owners.rivals(feature, name).map(({ folder }) => folder);
            return rivals.length === 0 || rivals.includes(BASE) ? [] : [` ${name} is used in ${rivals.join(" and ")}.`];
        });
        const mend = `Nest it under a class or id that only ${feature.folder} writes, or move it to ui/base.`;
        return `has no name of its own.${taken.join("")} ${mend}`;
    }

    /** A custom property is inherited, so one that is set around other features must be the base's or unknown to them. */
    private *inheritedProperties(match: Match): Iterable<string> {
        const { feature, rule } = match;
        if (!this.hosts.includes(feature) && !this.isOnBody(match) && !isShared(match)) return;
        for (const node of declarationsOf(rule).filter(({ variable }) => variable)) {
            const users = this.featuresWith(RegExp(`${node.prop}(?![\\w-])`));
            const other = users.find((user) => !covers(feature, user));
            if (!other || users.some(({ folder }) => folder === BASE)) continue;
            yield fault(
                node,
                `${node.prop} would be inherited by ${other.folder}. Rename it, or declare it in ui/base.`,
            );
        }
    }

    /** The name of an animation holds for the whole page, as does all that the other at-rules declare. */
    private *globalNames(feature: Feature): Iterable<string> {
        const faults: string[] = [];
        for (const sheet of feature.sheets.values()) {
            sheet.walkAtRules((rule) => {
                const { name, params } = rule;
                if (!LOCAL_AT_RULES.includes(name)) faults.push(fault(rule, `@${name} is global. Move it to ui/base.`));
                if (name !== "keyframes") return;
                const word = `["']?${params.replace(/["']/g, "")}(?![\\w-])`;
                const definers = this.featuresWith(RegExp(`@keyframes\\s+${word}`)).filter(
                    (other) => other !== feature,
                );
                const players = this.featuresWith(RegExp(`animation(-name)?:[^;}]*(?<![\\w-])${word}`));
                const other = definers[0] ?? players.find((player) => !covers(feature, player));
                if (other)
                    faults.push(
                        fault(rule, `${other.folder} uses \`${params}\` too. Rename it, or move it to ui/base.`),
                    );
            });
        }
        yield* faults;
    }

    private featuresWith(pattern: RegExp): Feature[] {
        return this.features.filter(({ sheets }) =>
            [...sheets.values()].some(({ source }) => pattern.test(source?.input.css ?? "")),
        );
    }
}

function isShared({ steps }: Match): boolean {
    return steps.at(-1)?.names.includes(SHARED) ?? false;
}

function fault({ source }: Node, message: string): string {
    return `${source?.input.file}:${source?.start?.line}: ${message}`;
}
