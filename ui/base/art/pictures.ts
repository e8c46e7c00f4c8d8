import { findAll } from "../dom.ts";

/** Emoji are drawn as images, because system fonts differ, lack glyphs, and can crash WebKitGTK. */
const bodies = new Map<string, string>();
const templates = new Map<string, HTMLImageElement>();

export function addPictures(pack: Record<string, string>): void {
    for (const [emoji, body] of Object.entries(pack)) bodies.set(emoji, body);
}

/** The inside of an SVG that is 32 across. */
export function drawingOf(emoji: string): string {
    return bodies.get(emoji) ?? "";
}

/** The view box is a row of squares with this side. */
export function svgUrl(body: string, side: number, squares = 1): string {
    const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='${32 * squares}' height='32' viewBox='0 0 ${side * squares} ${side}'>${body}</svg>`;
    return `data:image/svg+xml,${svg.replaceAll("%", "%25").replaceAll("#", "%23")}`;
}

export function svgImage(body: string, side: number): HTMLImageElement {
    return Object.assign(new Image(), { alt: "", className: "emoji", draggable: false, src: svgUrl(body, side) });
}

/** The cached image of an emoji. Copies of it need no parsing. */
export function template(emoji: string): HTMLImageElement {
    let image = templates.get(emoji);
    if (!image) {
        image = svgImage(drawingOf(emoji), 32);
        // Its pack may be yet to come.
        if (bodies.has(emoji)) templates.set(emoji, image);
    }
    return image;
}

export function picture(emoji: string): HTMLImageElement {
    return template(emoji).cloneNode() as HTMLImageElement;
}

/** Calls back just after the first frame in which the element is on screen, so as not to hold that frame up. */
export function whenShown(element: HTMLElement, listener: () => void): void {
    const observer = new ResizeObserver(() => {
        if (element.offsetWidth === 0) return;
        observer.disconnect();
        setTimeout(listener);
    });
    observer.observe(element);
}

/** A picture that is left empty until it has been on screen. */
export function latePicture(emoji: string): HTMLImageElement {
    const image = Object.assign(new Image(), { alt: "", className: "emoji", draggable: false });
    whenShown(image, () => setPicture(image, emoji));
    return image;
}

export function setPicture(image: HTMLImageElement, emoji: string): void {
    image.src = template(emoji).src;
}

/**
 * Gives each `<img data-art>` its picture, if that has come. Parsing one takes a slow phone 10 ms, so only those that match `urgent` are
 * done at once. The rest follow one by one, once `shown` has resolved.
 */
export function fillPictures(urgent: string, shown: Promise<unknown>): void {
    const fill = (image: HTMLImageElement): void => {
        const { art = "" } = image.dataset;
        if (!image.src && bodies.has(art)) setPicture(image, art);
    };
    const images = findAll<HTMLImageElement>("img[data-art]");
    for (const image of images) {
        image.classList.add("emoji");
        if (image.closest(urgent)) fill(image);
    }
    const fillTheRest = (): void => {
        const isShown = (image: HTMLImageElement): number => Number(!image.closest("[hidden]"));
        for (const image of images.sort((a, b) => isShown(b) - isShown(a))) setTimeout(fill, 0, image);
    };
    void shown.then(fillTheRest);
}

/** The most vivid colour in an emoji's picture. Green counts for less, because it is usually only the leaf. */
export function mainColour(emoji: string): string {
    const fills = bodies.get(emoji)?.match(/#[0-9a-f]{6}/g) ?? [];
    const vividness = (hex: string): number => {
        const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
        const spread = Math.max(red, green, blue) - Math.min(red, green, blue);
        return green > red && green > blue ? spread / 3 : spread;
    };
    return [...fills].sort((a, b) => vividness(b) - vividness(a))[0] ?? "#fff";
}
