import { expect } from "./arcade.ts";

/** The page, the engine, and the first words of a language with their font. */
const FIRST = /\/assets\/(preload|boot|index|engine_bg|first|icon)-/;

/** Leaves every request unanswered but those of the first download. The function returned restores the line. */
export async function withholdTheRest(page) {
    const later = ({ pathname }) => pathname.includes("/assets/") && !FIRST.test(pathname);
    await page.route(later, () => {});
    return () => page.unroute(later);
}

/** Runs in the page. The markup of whatever is on screen without its words or its picture. */
function findBlanks() {
    const isBlank = (element) =>
        (element.dataset.text && !element.textContent) ||
        (element.dataset.label && !element.getAttribute("aria-label")) ||
        (element.matches("img") && (!element.src || /viewBox='[^']*'><\/svg>/.test(decodeURIComponent(element.src))));
    const shown = [...document.querySelectorAll("main *")].filter((element) => element.checkVisibility());
    return shown.filter(isBlank).map((element) => element.outerHTML);
}

export function expectWhole(page) {
    return expect.poll(() => page.evaluate(findBlanks)).toEqual([]);
}
