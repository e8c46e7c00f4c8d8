/**
 * Runs in the page, and says how what is on show looks.
 *
 * `styles` has each kind of element under the tags and attributes that lead to it, with the computed properties in which
 * it differs from the root. `buttons` has the place and colours of each button that is there whatever has been played.
 */
export function readAppearance() {
    // These move or follow the focus, or they repeat another property under a prefix or a logical name.
    const ignored = /^(transform|opacity|outline|-)|inline|block|start|end-/;
    const root = document.documentElement.computedStyleMap();
    const properties = [...root.keys()].filter((name) => !ignored.test(name));
    const usual = properties.map((name) => `${name}: ${root.get(name)}`);
    const describe = (style) =>
        properties
            .map((name) => `${name}: ${style.get(name)}`)
            .filter((property, at) => property !== usual[at])
            .join("; ");
    const styles = {};
    const read = (element, around) => {
        const attributes = [...element.attributes].filter(
            ({ name }) => !["src", "d", "data-fingerprint"].includes(name),
        );
        const path = `${around} <${[element.localName, ...attributes.map(({ name, value }) => `${name}=${value}`).sort()].join(" ")}>`;
        if (!element.checkVisibility() && getComputedStyle(element).display !== "contents") return;
        // After five runs a mission shares its row with a button that swaps it.
        if (element.matches("[data-mission]:not(:only-child)")) return;
        styles[path] ??= describe(element.computedStyleMap());
        if (element.localName !== "svg") for (const child of element.children) read(child, path);
    };
    for (const child of document.body.children) read(child, "");

    const earned = ["swap", "follow", "wear", "continue"].map((action) => `[data-action=${action}]`);
    const buttons = [
        ...document.querySelectorAll(`button:is([data-action], [data-stage]):not(${earned}, [data-mission])`),
    ]
        .filter((button) => button.checkVisibility())
        .map((button) => {
            const { x, y, width, height } = button.getBoundingClientRect();
            const { color, backgroundColor } = getComputedStyle(button);
            const name = button.dataset.action ?? `stage ${button.dataset.stage}`;
            return `${name} at ${[x, y, width, height].map(Math.round)} in ${color} on ${backgroundColor}`;
        });
    return { styles, buttons: buttons.sort() };
}

/** What a run has earned or is showing differs from page to page, so only the elements that both have are compared. */
export function differences(fresh, seen) {
    const paths = Object.keys(fresh.styles);
    const shared = paths.filter((path) => path in seen.styles);
    const firstNew = Object.keys(seen.styles).find((path) => !(path in fresh.styles));
    const missing = (all, others) => all.filter((one) => !others.includes(one));
    const changes = (was, is) => [
        ...missing(was, is).map((one) => `- ${one}`),
        ...missing(is, was).map((one) => `+ ${one}`),
    ];
    return [
        ...(2 * shared.length > paths.length ? [] : [`most elements differ, from ${firstNew?.slice(-120)}`]),
        ...shared.flatMap((path) =>
            changes(fresh.styles[path].split("; "), seen.styles[path].split("; ")).map(
                (change) => `${path.slice(-80)} ${change}`,
            ),
        ),
        ...changes(fresh.buttons, seen.buttons),
    ];
}
