/** An element that index.html is known to have. */
export function find<E extends Element = HTMLElement>(selector: string, within: ParentNode = document): E {
    const element = within.querySelector<E>(selector);
    if (!element) throw new Error(`the page has no ${selector}`);
    return element;
}

export function findAll<E extends Element = HTMLElement>(selector: string, within: ParentNode = document): E[] {
    return [...within.querySelectorAll<E>(selector)];
}

/** Strings among the children become text, never markup. */
export function create<K extends keyof HTMLElementTagNameMap>(
    tag: K,
    className: string,
    ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
    const element = document.createElement(tag);
    if (className) element.className = className;
    element.append(...children);
    return element;
}

/** Setting `hidden`, even to what it is, makes the browser restyle and draw a frame. This does not. */
export function show(element: Element, isShown: boolean): void {
    element.toggleAttribute("hidden", !isShown);
}

/** Wraps `draw` so that it runs only when its arguments differ from last time. Most views change very little. */
export function onChange<A extends unknown[]>(draw: (...values: A) => void): (...values: A) => void {
    let last: A | undefined;
    return (...values) => {
        if (last && values.every((value, index) => value === last?.[index])) return;
        last = values;
        draw(...values);
    };
}

/** Like `onChange`, for arguments that are new objects in every view. It compares them as JSON. */
export function onNewValue<A extends unknown[]>(draw: (...values: A) => void): (...values: A) => void {
    let last: string | undefined;
    return (...values) => {
        const json = JSON.stringify(values);
        if (json === last) return;
        last = json;
        draw(...values);
    };
}

/** Resolves once the next frame has been drawn, for work that must not hold it up. */
export function afterNextFrame(): Promise<void> {
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** For dropping what a screen was in the middle of, so that it does not come back with it. */
export function onScreenChange(listener: () => void): void {
    new MutationObserver(listener).observe(document.body, { attributeFilter: ["data-screen"] });
}

/** Whether this happened in a text field, where keys, selection and the context menu must work as usual. */
export function isTyping({ target }: Event): boolean {
    return (
        target instanceof Node && (target instanceof Element ? target : target.parentElement)?.closest(".typed") != null
    );
}
