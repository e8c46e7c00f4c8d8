import type { Language } from "../bridge/types.ts";
import { create, findAll } from "../dom.ts";
import { EN } from "./en.ts";
import { RU } from "./ru.ts";

/** The English texts of each part of the page. A part that is fetched later adds its own by declaration merging. */
export interface PhraseSets {
    main: typeof EN;
}

export type Phrase = { [Name in keyof PhraseSets]: keyof PhraseSets[Name] }[keyof PhraseSets];
export type Phrases = Record<Language, Partial<Record<Phrase, string>>>;

const PHRASES: Phrases = { en: { ...EN }, ru: { ...RU } };
const LONGEST_EXACT = 999_999;

let language: Language = "en";
/** Made when first needed, because each takes a slow phone tens of milliseconds. */
let formats: { exact?: Intl.NumberFormat; short?: Intl.NumberFormat } = {};

/** A part of the page that is fetched later calls this before it shows any of its own phrases. */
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
