import { isTraversal, parse, type Selector, SelectorType } from "css-what";
import type { Container, Declaration, Document, Rule } from "postcss";

/** What a selector asks of one element. */
export interface Step {
    /** How this element stands to that of the step before. */
    relation: "descendant" | "child" | "sibling";
    /** Its classes and ids, as `.name` and `#name`. Those within `:not()` and `:has()` are left out. */
    names: string[];
    /** The attributes that must have an exact value, as `name=value`. */
    attributes: string[];
}

/** A rule's selectors, with those of the rules around it written out. */
export function unnest(rule: Rule): string[] {
    let outer: Container | Document | undefined = rule.parent;
    while (outer && outer.type !== "rule") outer = outer.parent;
    if (!outer) return rule.selectors;
    return unnest(outer as Rule).flatMap((parent) =>
        rule.selectors.map((own) => (own.includes("&") ? own.replaceAll("&", parent) : `${parent} ${own}`)),
    );
}

/** What a rule itself declares, under `@media` too, without the rules that are nested in it. */
export function declarationsOf({ nodes = [] }: Container): Declaration[] {
    return nodes.flatMap((node) => (node.type === "decl" ? node : node.type === "atrule" ? declarationsOf(node) : []));
}

/** Each way in which a selector can match, since `:is()` and `:where()` give several. The last step is what it styles. */
export function pathsOf(selector: string): Step[][] {
    return parse(selector).flatMap(alternatives).map(toSteps);
}

function alternatives(tokens: Selector[]): Selector[][] {
    return tokens.reduce<Selector[][]>(
        (paths, token) => {
            const isChoice = token.type === SelectorType.Pseudo && ["is", "where"].includes(token.name);
            const choices = isChoice && Array.isArray(token.data) ? token.data.flatMap(alternatives) : [[token]];
            // Only the last element of a choice is the one that the rest of the selector speaks of.
            const ends = isChoice
                ? choices.map((choice) => choice.slice(choice.findLastIndex(isTraversal) + 1))
                : choices;
            return paths.flatMap((path) => ends.map((end) => [...path, ...end]));
        },
        [[]],
    );
}

function toSteps(tokens: Selector[]): Step[] {
    let step: Step = { relation: "descendant", names: [], attributes: [] };
    const steps = [step];
    for (const token of tokens) {
        if (isTraversal(token)) {
            const relation = token.type === "descendant" || token.type === "child" ? token.type : "sibling";
            step = { relation, names: [], attributes: [] };
            steps.push(step);
        } else if (token.type === SelectorType.Attribute) {
            const { name, action, value } = token;
            if (name === "class" && action === "element") step.names.push(`.${value}`);
            else if (name === "id" && action === "equals") step.names.push(`#${value}`);
            else if (action === "equals") step.attributes.push(`${name}=${value}`);
        }
    }
    return steps;
}
