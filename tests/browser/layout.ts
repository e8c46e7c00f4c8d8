import { expect } from "./arcade.ts";

export const SIZES = [
    [320, 568],
    [568, 320],
    [360, 640],
    [1280, 720],
    [3840, 2160],
];

/** Runs in the page. Lists what is cut off, too small to press, overlapping, unnamed, or an emoji drawn as text. */
function findFaults(unsafe) {
    for (const animation of document.getAnimations()) if (animation.animationName === "arrive") animation.finish();
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
    const name = (one) => one.dataset.action ?? (one.id || one.className || one.tagName);
    const box = (one) => one.getBoundingClientRect();
    const faults = [];

    for (const one of shown("button, input, h1, h2, .card, .card li, .card p, .pill, [role=progressbar]")) {
        const { left, top, right, bottom } = box(one);
        const margins = { left, top, right: innerWidth - right, bottom: innerHeight - bottom };
        if (Object.keys(margins).some((side) => margins[side] < (unsafe[side] ?? 0) - 0.5)) {
            faults.push(`${name(one)} is cut off`);
        }
    }
    const controls = shown("button, input");
    for (const one of controls) {
        if (Math.min(one.offsetWidth, one.offsetHeight) < 44) faults.push(`${name(one)} is too small`);
        if (!(one.ariaLabel || one.textContent || one.labels.length)) faults.push(`${name(one)} has no name`);
        for (const other of [...controls, ...shown("h1, #score, #progress")]) {
            const [a, b] = [box(one), box(other)];
            const overlaps =
                a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
            if (other !== one && overlaps) faults.push(`${name(one)} overlaps ${name(other)}`);
        }
    }
    const root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
    if (/\p{Emoji_Presentation}|\ufe0f/u.test(document.body.textContent)) faults.push("an emoji is drawn as text");
    return faults;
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
