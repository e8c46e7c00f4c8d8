import { chosenLook } from "../../../../base/art/look.ts";
import { create } from "../../../../base/dom.ts";

/** A button as it should be now. */
export interface Key {
    /** It keeps its element, and so the focus, for as long as this stays the same. */
    id: string;
    /** For a screen reader, a tooltip and Pip's bubble. */
    name: string;
    face(): Node[];
    /** The face is drawn again when this changes. */
    shows?: unknown;
    className?: string;
    /** Its `data-` attributes. */
    hooks?: Record<string, string>;
    /** Left out if it is not one of a choice. */
    isChosen?: boolean;
    /** One that is not allowed is grey, but still takes a press, so that the player can be told why. */
    isAllowed?: boolean;
    press(): void;
}

/** Parsing a picture takes a slow phone 10 ms, so any past this many wait until they are about to scroll into sight. */
const DRAWN_AT_ONCE = 14;

class KeyButton {
    readonly root = create("button", "");
    isNearSight = false;
    private drawn = "";

    constructor(private key: Key) {
        this.root.addEventListener("click", () => this.key.press());
    }

    update(key = this.key): void {
        const { root } = this;
        for (const hook of Object.keys(this.key.hooks ?? {})) if (!key.hooks?.[hook]) delete root.dataset[hook];
        this.key = key;
        for (const [hook, value] of Object.entries(key.hooks ?? {})) setAttribute(root, `data-${hook}`, value);
        setAttribute(root, "class", key.className ?? "key");
        setAttribute(root, "aria-label", key.name);
        setAttribute(root, "title", key.name);
        setAttribute(root, "aria-pressed", key.isChosen);
        setAttribute(root, "aria-disabled", key.isAllowed === false || undefined);
        const face = JSON.stringify([key.shows, chosenLook().name]);
        if (!this.isNearSight || face === this.drawn) return;
        this.drawn = face;
        root.replaceChildren(...key.face());
    }
}

/** Setting one, even to what it is, makes the browser restyle. This does not. */
function setAttribute(element: Element, name: string, value: string | boolean | undefined): void {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** Keeps an element's children in step with a list of keys. */
export class Keys {
    readonly root: HTMLElement;
    private buttons = new Map<string, KeyButton>();
    private readonly sight: IntersectionObserver;

    constructor(className: string) {
        this.root = create("div", className);
        const onSight: IntersectionObserverCallback = (entries) => {
            const seen = entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target);
            for (const button of this.buttons.values()) if (seen.includes(button.root)) this.reveal(button);
        };
        this.sight = new IntersectionObserver(onSight, { root: this.root, rootMargin: "60%" });
    }

    draw(keys: Key[]): void {
        const old = this.buttons;
        this.buttons = new Map(keys.map((key) => [key.id, old.get(key.id) ?? new KeyButton(key)]));
        for (const [id, { root }] of old) {
            if (this.buttons.has(id)) continue;
            this.sight.unobserve(root);
            root.remove();
        }
        for (const [index, button] of [...this.buttons.values()].entries()) {
            button.isNearSight ||= index < DRAWN_AT_ONCE;
            button.update(keys[index]);
            if (!button.isNearSight) this.sight.observe(button.root);
            const there = this.root.children[index] ?? null;
            if (there !== button.root) this.root.insertBefore(button.root, there);
        }
    }

    private reveal(button: KeyButton): void {
        this.sight.unobserve(button.root);
        button.isNearSight = true;
        button.update();
    }
}

/** Keys that scroll sideways: by a finger, by the focus, and by a mouse's wheel. */
export function scrollingKeys(className: string): Keys {
    const keys = new Keys(`${className} scroll entries`);
    const onWheel = (event: WheelEvent): void => {
        const { root } = keys;
        if (root.scrollWidth <= root.clientWidth || event.deltaY === 0) return;
        event.preventDefault();
        root.scrollLeft += event.deltaY;
    };
    keys.root.addEventListener("wheel", onWheel, { passive: false });
    return keys;
}
