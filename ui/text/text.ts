import type { Language } from "../bridge/types.ts";
import { create, findAll } from "../dom.ts";
import type { PHRASES as EXTRAS } from "../extras/phrases.ts";
import type { PHRASES as WORLD } from "../world/phrases.ts";
import { EN } from "./en.ts";
import { RU } from "./ru.ts";

export type Phrase = keyof typeof EN | keyof typeof WORLD.en | keyof typeof EXTRAS.en;
type Phrases = Record<Language, Partial<Record<Phrase, string>>>;

const PHRASES: Phrases = { en: { ...EN }, ru: { ...RU } };
const LONGEST_EXACT = 999_999;

let language: Language = "en";
/** Made when first needed, because each takes a slow phone tens of milliseconds. */
let formats: { exact?: Intl.NumberFormat; short?: Intl.NumberFormat } = {};

/** A part of the page that is fetched later brings its own words. */
export function addPhrases({ en, ru }: Phrases): void {
    Object.assign(PHRASES.en, en);
    Object.assign(PHRASES.ru, ru);
}

export function say(phrase: Phrase): string {
    return PHRASES[language][phrase] ?? "";
}

/** Gives an element a text that follows the language. */
export function setPhrase(element: HTMLElement, phrase: Phrase): void {
    element.dataset.text = phrase;
    element.textContent = say(phrase);
}

/** Gives an element an accessible name that follows the language. */
export function setLabel(element: HTMLElement, phrase: Phrase): void {
    element.dataset.label = phrase;
    element.setAttribute("aria-label", say(phrase));
}

export function phrase(text: Phrase, className = ""): HTMLElement {
    const element = create("span", className);
    setPhrase(element, text);
    return element;
}

/** 12,345 or 1.23M. */
export function formatNumber(value: number, longestExact = LONGEST_EXACT): string {
    if (value < 1000) return String(value);
    if (value <= longestExact) {
        formats.exact ??= new Intl.NumberFormat(language);
        return formats.exact.format(value);
    }
    formats.short ??= new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 3 });
    return formats.short.format(value);
}

/** Rewrites every `data-text` and every `data-label`. */
export function setLanguage(next: Language): void {
    if (next !== language) formats = {};
    language = next;
    document.documentElement.lang = next;
    for (const element of findAll("[data-text]")) setPhrase(element, element.dataset.text as Phrase);
    for (const element of findAll("[data-label]")) setLabel(element, element.dataset.label as Phrase);
}
