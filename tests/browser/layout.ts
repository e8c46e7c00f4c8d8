import { expect } from "./arcade.ts";

export const SIZES = [
    [320, 568],
    [568, 320],
    [360, 640],
    [1280, 720],
    [3840, 2160],
];

/** Runs in the page. Lists what is cut off, overlapping, too small, unnamed, or an emoji drawn as text. */
export function findFaults(unsafe = {}) {
    for (const animation of document.getAnimations()) {
        const isEntrance =
            ["arrive", "leap", "stamp"].includes(animation.animationName) || animation.transitionProperty;
        if (isEntrance || animation.effect.target.matches(".pill, .badge, li")) animation.finish();
    }
    const isShown = (one) => one.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    // A screen dims all that is under it.
    const top = [...document.querySelectorAll(".screen")].findLast(isShown);
    const isOnTop = (one) =>
        !top || top.contains(one) || (top.role !== "dialog" && one.closest("#tools, #back, #notice") !== null);
    // A list that scrolls is checked by its rows that are wholly in sight.
    const isScrolledAway = (one, list = one.closest(".scroll")) => {
        if (!list) return false;
        const sight = list.getBoundingClientRect();
        const row = (one.closest("li, h3, .entries > button") ?? one).getBoundingClientRect();
        const isAside = list.scrollWidth > list.clientWidth && (row.left < sight.left || row.right > sight.right);
        const isAway = isAside || row.top < sight.top || row.bottom > sight.bottom;
        return isAway || isScrolledAway(one, list.parentElement.closest(".scroll"));
    };
    const isExempt = (one) => one.closest(".unseen, .sky, .diorama, #banners, .copied") || isScrolledAway(one);
    const counts = (one) => isShown(one) && isOnTop(one) && !isExempt(one);
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(counts);
    const name = (one) => one.dataset.action ?? one.dataset.text ?? (one.id || one.className || one.tagName);
    const item = (element) => ({ element, name: name(element), box: element.getBoundingClientRect() });

    const lines = [];
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const [text, range] = [walker.currentNode, document.createRange()];
        // Other people's names may be of any length, and end in an ellipsis.
        if (!text.data.trim() || !counts(text.parentElement) || text.parentElement.closest(".board bdi, .player bdi"))
            continue;
        if (text.parentElement.offsetWidth <= 1) continue;
        range.selectNode(text);
        for (const { x, y, width, height } of range.getClientRects()) {
            // A line's box is taller than its letters.
            const box = new DOMRect(x, y + height * 0.22, width, height * 0.56);
            lines.push({ element: text.parentElement, name: `"${text.data.trim()}"`, box, isText: true });
        }
    }
    const FRAMES =
        "button, input, .card, .pill, .record, .rank-line, [data-mission], [data-figure], .chart, .scoreboard li, .feed p";
    const blocks = shown(`${FRAMES}, [role=progressbar], #hud .badge, .hero, .portrait, .qr`).map(item);
    const pictures = shown(":is(button, .card, .pill) .emoji").map(item);
    const isWithin = (a, b, slack) =>
        a.left >= b.left - slack &&
        a.right <= b.right + slack &&
        a.top >= b.top - slack &&
        a.bottom <= b.bottom + slack;
    const overlap = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const faults = [];

    const { left = 0, top: above = 0, right = 0, bottom = 0 } = unsafe;
    const safe = new DOMRect(left, above, innerWidth - left - right, innerHeight - above - bottom);
    for (const { element, name, box, isText } of [...blocks, ...lines, ...pictures]) {
        if (!isWithin(box, safe, 0.5)) faults.push(`${name} is cut off`);
        const frame = (isText ? element : element.parentElement).closest(FRAMES);
        if (frame && !element.closest(".tray") && !isWithin(box, frame.getBoundingClientRect(), 1.5))
            faults.push(`${name} spills out of ${item(frame).name}`);
        if (isText && element.clientWidth > 0 && getComputedStyle(element).overflowX === "hidden")
            if (element.scrollWidth > element.clientWidth) faults.push(`${name} is clipped`);
        const size = isText && Number.parseFloat(getComputedStyle(element).fontSize);
        if (isText && size < 11) faults.push(`${name} is too small, at ${size} px`);
    }
    const all = [...blocks, ...lines];
    for (const [index, a] of all.entries()) {
        for (const b of all.slice(index + 1)) {
            const isNested =
                (!a.isText && a.element.contains(b.element)) || (!b.isText && b.element.contains(a.element));
            // On a short screen, Back sits in the corner of a menu's card.
            const isBackOnCard = a.element.matches(".card") && b.element.id === "back";
            if (!isNested && !isBackOnCard && a.element !== b.element && overlap(a.box, b.box))
                faults.push(`${a.name} overlaps ${b.name}`);
        }
    }
    if (!top && document.body.dataset.mode === "roam") {
        const tile = Math.sqrt(innerWidth * innerHeight) / 14;
        const figure = new DOMRect(innerWidth / 2 - tile, innerHeight / 2 - 1.6 * tile, 2 * tile, 2.3 * tile);
        for (const { name, box } of blocks) if (overlap(box, figure)) faults.push(`${name} covers the player's figure`);
    }
    for (const one of shown("button, input")) {
        const scale = document.body.getBoundingClientRect().width / document.body.offsetWidth;
        if (Math.min(one.offsetWidth, one.offsetHeight) * scale < 43.9) faults.push(`${name(one)} is too small`);
        if (!(one.ariaLabel || one.textContent || one.labels.length)) faults.push(`${name(one)} has no name`);
    }
    const root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
    if (/\p{Emoji_Presentation}|\ufe0f/u.test(document.body.textContent)) faults.push("an emoji is drawn as text");
    return [...new Set(faults)];
}

/** Checks the current screen at the first `count` sizes. Without a graphics card, a game in motion is too slow at 4K. */
export async function expectToFit({ page, frame }, count = SIZES.length) {
    const original = page.viewportSize();
    for (const [width, height] of SIZES.slice(0, count)) await expectToFitIn({ page, frame }, { width, height });
    await page.setViewportSize(original);
}

/** `unsafe` has the width of each edge that a notch or a home bar takes. */
export async function expectToFitIn({ page, frame }, { width, height }, unsafe = {}) {
    await page.setViewportSize({ width, height });
    await expect
        .poll(() => frame.evaluate(findFaults, unsafe), { message: `${width}×${height}`, timeout: 10_000 })
        .toEqual([]);
}
