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

/** The values take the places of `{0}`, `{1}` and so on. */
export function say(phrase: Phrase, ...values: string[]): string {
    return (PHRASES[language][phrase] ?? "").replace(/\{(\d)\}/g, (_, index: number) => values[index] ?? "");
}

/** Gives an element a text that follows the language. */
export function setPhrase(element: HTMLElement, phrase: Phrase, ...values: string[]): void {
    Object.assign(element.dataset, { text: phrase, values: values.join("\n") });
    element.textContent = say(phrase, ...values);
}

/** Gives an element an accessible name that follows the language. A form's field shows it while it is empty. */
export function setLabel(element: HTMLElement, phrase: Phrase): void {
    element.dataset.label = phrase;
    element.setAttribute("aria-label", say(phrase));
    if (element.matches("form input")) element.setAttribute("placeholder", say(phrase));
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

/** For a count with room for few digits: 999+. */
export function formatCount(value: number, most: number): string {
    return value > most ? `${most}+` : String(value);
}

/** Rewrites every `data-text` and every `data-label`. */
export function setLanguage(next: Language): void {
    if (next !== language) formats = {};
    language = next;
    document.documentElement.lang = next;
    for (const element of findAll("[data-text]")) {
        setPhrase(element, element.dataset.text as Phrase, ...(element.dataset.values?.split("\n") ?? []));
    }
    for (const element of findAll("[data-label]")) setLabel(element, element.dataset.label as Phrase);
}
