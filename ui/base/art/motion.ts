export const EASE_OUT = "cubic-bezier(0.15, 0.8, 0.3, 1)";

export function isMotionReduced(): boolean {
    return document.documentElement.classList.contains("less-motion");
}

/** In high contrast, a canvas leaves out its background scenery. */
export function isHighContrast(): boolean {
    return document.documentElement.classList.contains("contrast");
}

/**
 * An animation that ends costs a main-thread frame. So animations in play hold their last keyframe for this long, and
 * are usually removed before then, during a frame that is drawn for another reason.
 */
export const HOLD_MS = 2000;

/** Starts an animation now, and holds its last keyframe for `HOLD_MS`. */
export function play(element: Element, keyframes: Keyframe[], duration: number): Animation {
    const share = duration / (duration + HOLD_MS);
    const squeezed = keyframes.map((keyframe, index) => ({
        ...keyframe,
        offset: share * (keyframe.offset ?? index / (keyframes.length - 1)),
    }));
    const held = [...squeezed, { ...keyframes[keyframes.length - 1], offset: 1 }];
    const animation = element.animate(held, { duration: duration + HOLD_MS, fill: "both" });
    // Without an explicit start time, the browser spends another frame on resolving it.
    animation.startTime = performance.now();
    return animation;
}

const flourishes = new Map<Element, Animation>();

/** An animation that is only decoration, and so is skipped for those who asked for less motion. */
export function flourish(element: Element, transforms: string[], duration: number): void {
    if (isMotionReduced()) return;
    // Two at once on one element would both fall back to the main thread. And this frame is drawn anyway.
    dropFlourishes((other, animation) => other === element || isHolding(animation));
    const keyframes = transforms.map((transform) => ({ transform, easing: "ease-out" }));
    flourishes.set(element, play(element, keyframes, duration));
}

/** One whose element is hidden leaves the compositor, and costs a main-thread frame at every refresh until it ends. */
export function dropHiddenFlourishes(): void {
    dropFlourishes((element) => !element.isConnected || element.closest("[hidden]") !== null);
}

function dropFlourishes(isDone: (element: Element, animation: Animation) => boolean): void {
    for (const [element, animation] of flourishes) {
        if (!isDone(element, animation)) continue;
        animation.cancel();
        flourishes.delete(element);
    }
}

function isHolding({ currentTime, effect }: Animation): boolean {
    return Number(currentTime) > Number(effect?.getTiming().duration) - HOLD_MS;
}

export function bump(element: Element, scale: number): void {
    flourish(element, [`scale(${scale})`, "scale(1)"], 220);
}

/** `zoom` keeps the edges of something that fills the screen from showing. */
export function shake(element: Element, zoom = 1): void {
    const steps = [-0.5, 0.4, -0.25, 0.1, 0].map((rem) => `translateX(${rem}rem) scale(${rem === 0 ? 1 : zoom})`);
    flourish(element, steps, 320);
}
