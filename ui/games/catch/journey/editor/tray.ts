import { create, show } from "../../../../base/dom.ts";
import { phrase, say, setLabel } from "../../../../base/text/text.ts";
import { Keys, scrollingKeys } from "./keys.ts";
import type { Group, Pane } from "./pane.ts";
import "./tray.css";
import "./wide-tray.css";

/** The element of a pane, which is kept while the editor is open. */
class Drawer {
    readonly root = create("section", "drawer");
    private readonly groups = new Map<string, Keys>();

    constructor(name: Pane["name"]) {
        this.root.append(create("h3", "", phrase(`pane-${name}`)));
        this.root.dataset.pane = name;
        this.root.setAttribute("role", "group");
        setLabel(this.root, `pane-${name}`);
    }

    draw(groups: Group[]): void {
        const filled = new Set<Keys>();
        for (const [index, { layout, keys }] of groups.entries()) {
            const group = this.groups.get(layout + index) ?? this.add(layout + index, layout);
            group.draw(keys);
            if (keys.length > 0) filled.add(group);
        }
        this.root.classList.toggle(
            "heaped",
            groups.some(({ layout }) => layout === "heap"),
        );
        for (const group of this.groups.values()) show(group.root, filled.has(group));
    }

    private add(id: string, layout: Group["layout"]): Keys {
        const group = layout === "set" ? new Keys("key-set") : scrollingKeys(`key-${layout}`);
        this.groups.set(id, group);
        this.root.append(group.root);
        return group;
    }
}

/** The pictures to pick from. A phone shows one pane, under its tab. A large screen shows them all. */
export class Tray {
    readonly root = create("div", "picker scroll");
    readonly tabs = new Keys("tab-row");
    private readonly drawers = new Map<Pane["name"], Drawer>();
    /** The tabs that have been opened, the last first. The first that the chosen card has is open. */
    private opened: Pane["name"][] = [];

    /** `onBrowse` is called after a tab has been pressed, and must lead to a draw. */
    constructor(private readonly onBrowse: () => void) {}

    open(name: Pane["name"]): void {
        this.opened = [name, ...this.opened.filter((other) => other !== name)];
    }

    reset(): void {
        this.opened = [];
        this.drawers.clear();
        this.root.replaceChildren();
    }

    draw(all: Pane[]): void {
        const panes = all.filter(({ groups }) => groups.some(({ keys }) => keys.length > 0));
        const names = panes.map(({ name }) => name);
        const open = this.opened.find((name) => names.includes(name)) ?? names[0];
        for (const { name, groups } of all) {
            const drawer = this.drawers.get(name) ?? this.add(name);
            drawer.draw(groups);
        }
        for (const [name, { root }] of this.drawers) {
            show(root, names.includes(name));
            root.classList.toggle("pulled", name === open);
        }
        this.tabs.draw(
            panes.map(({ name, tab }) => ({
                ...tab,
                id: name,
                name: say(`pane-${name}`),
                className: "tab",
                hooks: { tab: name },
                isChosen: name === open,
                press: () => {
                    this.open(name);
                    this.onBrowse();
                },
            })),
        );
    }

    private add(name: Pane["name"]): Drawer {
        const drawer = new Drawer(name);
        this.drawers.set(name, drawer);
        this.root.append(drawer.root);
        return drawer;
    }
}
