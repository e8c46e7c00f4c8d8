export const EASE_OUT = "cubic-bezier(0.15, 0.8, 0.3, 1)";

export function isMotionReduced(): boolean {
    return document.documentElement.classList.contains("less-motion");
}

/** High contrast, in which a canvas leaves out all that is only scenery. */
export function isHighContrast(): boolean {
    return document.documentElement.classList.contains("contrast");
}

/**
 * The main thread draws a frame whenever an animation ends, and that costs as much as one that shows something. So
 * those of play hold their last pose for this long, by when they have usually been cleared away in a frame that was due
 * anyway.
 */
export const HOLD_MS = 2000;

/** Animates from now, and then holds. */
export function play(element: Element, keyframes: Keyframe[], duration: number): Animation {
    const share = duration / (duration + HOLD_MS);
    const squeezed = keyframes.map((keyframe, index) => ({
        ...keyframe,
        offset: share * (keyframe.offset ?? index / (keyframes.length - 1)),
    }));
    const held = [...squeezed, { ...keyframes.at(-1), offset: 1 }];
    const animation = element.animate(held, { duration: duration + HOLD_MS, fill: "both" });
    // Left pending, it would cost another frame to hear when the compositor began it.
    animation.startTime = performance.now();
    return animation;
}

const flourishes = new WeakMap<Element, Animation>();

/** An animation that is only decoration, and so is skipped for those who asked for less motion. */
export function flourish(element: Element, transforms: string[], duration: number): void {
    if (isMotionReduced()) return;
    // Two at once on one element would both fall back to the main thread.
    flourishes.get(element)?.cancel();
    const keyframes = transforms.map((transform) => ({ transform, easing: "ease-out" }));
    flourishes.set(element, play(element, keyframes, duration));
}

export function bump(element: Element, scale: number): void {
    flourish(element, [`scale(${scale})`, "scale(1)"], 220);
}

/** `zoom` keeps the edges of something that fills the screen from showing. */
export function shake(element: Element, zoom = 1): void {
    const steps = [-0.5, 0.4, -0.25, 0.1, 0].map((rem) => `translateX(${rem}rem) scale(${rem === 0 ? 1 : zoom})`);
    flourish(element, steps, 320);
}
