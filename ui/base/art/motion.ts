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
    return start(element.animate(held, { duration: duration + HOLD_MS, fill: "both" }), duration);
}

/** Transforms, and the share of the duration at which each is reached. Without those, they come at even steps. */
export interface Moves {
    transforms: string[];
    offsets?: number[];
    easing?: string;
}

/** Like `play` for transforms alone, and cheaper. */
export function moveOnce(element: Element, moves: Moves, duration: number): Animation {
    const { transforms, offsets, easing = "linear" } = moves;
    const share = duration / (duration + HOLD_MS);
    const offset = transforms.map((_, index) => share * (offsets?.[index] ?? index / (transforms.length - 1)));
    const held = { transform: transforms.concat(transforms.slice(-1)), offset: offset.concat(1), easing };
    return start(element.animate(held, { duration: duration + HOLD_MS, fill: "both" }), duration);
}

const lastMoves = new WeakMap<Element, { name: string; animation: Animation }>();

/** For moves that may come again. The element keeps its last animation for that, which costs it about 10 kB. */
export function move(element: Element, moves: Moves, duration: number): Animation {
    const name = `${moves.transforms} ${moves.offsets} ${moves.easing} ${duration}`;
    const last = lastMoves.get(element);
    if (last?.name === name) return start(last.animation, duration);
    const animation = moveOnce(element, moves, duration);
    lastMoves.set(element, { name, animation });
    return animation;
}

const holdsFrom = new WeakMap<Animation, number>();

function start(animation: Animation, duration: number): Animation {
    const now = performance.now();
    // Without an explicit start time, the browser spends another frame on resolving it.
    animation.startTime = now;
    holdsFrom.set(animation, now + duration);
    return animation;
}

/** Whether an animation of `play` or `move` has reached its last keyframe. */
export function isHolding(animation: Animation): boolean {
    return performance.now() > (holdsFrom.get(animation) ?? 0);
}

const flourishes = new Map<Element, Animation>();

/** An animation that is only decoration, and so is skipped for those who asked for less motion. */
export function flourish(element: Element, transforms: string[], duration: number): void {
    if (isMotionReduced()) return;
    const [last, animation] = [flourishes.get(element), move(element, { transforms, easing: "ease-out" }, duration)];
    flourishes.set(element, animation);
    // Two at once on one element would both fall back to the main thread. And this frame is drawn anyway.
    if (last !== animation) last?.cancel();
    dropFlourishes((_, other) => isHolding(other));
}

/** One whose element is hidden leaves the compositor, and costs a main-thread frame at every refresh until it ends. */
export function dropHiddenFlourishes(): void {
    dropFlourishes((element) => !element.isConnected || element.closest("[hidden]") !== null);
}

function dropFlourishes(isDone: (element: Element, animation: Animation) => boolean): void {
    flourishes.forEach((animation, element) => {
        if (!isDone(element, animation)) return;
        animation.cancel();
        flourishes.delete(element);
    });
}

export function bump(element: Element, scale: number): void {
    flourish(element, [`scale(${scale})`, "scale(1)"], 220);
}

/** `zoom` keeps the edges of something that fills the screen from showing. */
export function shake(element: Element, zoom = 1): void {
    const steps = [-0.5, 0.4, -0.25, 0.1, 0].map((rem) => `translateX(${rem}rem) scale(${rem === 0 ? 1 : zoom})`);
    flourish(element, steps, 320);
}
