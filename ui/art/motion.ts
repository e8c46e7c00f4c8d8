export const EASE_OUT = "cubic-bezier(0.15, 0.8, 0.3, 1)";

export function isMotionReduced(): boolean {
    return document.documentElement.classList.contains("less-motion");
}

/** High contrast, in which a canvas leaves out all that is only scenery. */
export function isStark(): boolean {
    return document.documentElement.classList.contains("contrast");
}

/** An animation that is only decoration, and so is skipped for those who asked for less motion. */
export function flourish(element: Element, transforms: string[], duration: number): void {
    if (!isMotionReduced()) element.animate({ transform: transforms }, { duration, easing: "ease-out" });
}

export function bump(element: Element, scale: number): void {
    flourish(element, [`scale(${scale})`, "scale(1)"], 220);
}

/** `zoom` keeps the edges of something that fills the screen from showing. */
export function shake(element: Element, zoom = 1): void {
    const steps = [-0.5, 0.4, -0.25, 0.1, 0].map((rem) => `translateX(${rem}rem) scale(${rem === 0 ? 1 : zoom})`);
    flourish(element, steps, 320);
}
