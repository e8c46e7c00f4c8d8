import pictures from "virtual:art/screens/keys";
import { changeComfort } from "../../base/comfort.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create, onChange, onScreenChange, show } from "../../base/dom.ts";
import { DEFAULT_KEYS, pad, type Remappable } from "../../base/input/pad.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { footer, menuCard } from "../../base/menu/card.ts";
import { phrase, say } from "../../base/text/text.ts";
import { keyCap, MOVES, secondName } from "../../base/together/halves.ts";
import { button, spoken } from "../../base/widgets/widgets.ts";
import { type Bindings, bindingsOf, rebind } from "./bindings.ts";
import "./keys.css";

const COMMANDS = [
    ...(Object.keys(DEFAULT_KEYS) as Remappable[]).map((words) => ({ words, command: words, isSecond: false })),
    ...MOVES.map((words) => ({ words, command: secondName(words), isSecond: true })),
];

export function load({ send }: PageContext): Component {
    addAssets(pictures);
    let bindings: Bindings = {};
    let showsSecond = false;
    let editing: string | undefined;
    let refused = "";

    const rows = COMMANDS.map(({ words, command, isSecond }) => {
        const cap = create("span", "");
        const row = create("button", "plain", phrase(words), cap);
        row.dataset.command = command;
        row.addEventListener("click", () => edit(command === editing ? undefined : command));
        const showKey = onChange((code: string | undefined, _language: string) =>
            cap.replaceChildren(code ? keyCap(code) : "…"),
        );
        return { command, isSecond, row, showKey };
    });
    const refresh = (): void => {
        for (const { command, isSecond, row, showKey } of rows) {
            show(row, isSecond === showsSecond);
            row.setAttribute("aria-pressed", String(command === editing));
            showKey(command === editing ? undefined : bindings[command], document.documentElement.lang);
        }
        second.setAttribute("aria-pressed", String(showsSecond));
        hint.textContent = say(editing ? (refused ? "keyRefused" : "pressAKey") : "fixedKeys", refused);
    };
    const edit = (command?: string): void => {
        [editing, refused] = [command, ""];
        refresh();
    };
    const capture = (event: KeyboardEvent): void => {
        if (!editing || event.repeat) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        const keys = rebind(bindings, editing, event.code);
        refused = keys ? "" : event.key.replace("Arrow", "").replace(" ", say("spaceKey"));
        if (keys || event.code === "Escape") editing = undefined;
        if (keys) changeComfort(send, { keys });
        refresh();
    };
    addEventListener("keydown", capture, true);
    onScreenChange(() => {
        if (!editing && !showsSecond) return;
        showsSecond = false;
        edit();
    });
    // A gamepad has no key to give, and just moves on.
    pad.onPress(({ command }) => editing && command !== "action" && edit());

    const hint = spoken(create("p", "small-print"));
    const reset = button("♻️", "resetKeys", "plain worded", () => {
        edit();
        changeComfort(send, { keys: {} });
    });
    const second = button("🐷", "secondPlayer", "plain worded", () => {
        showsSecond = !showsSecond;
        edit();
    });
    menuCard("keys", create("div", "options", ...rows.map(({ row }) => row)), hint, footer(reset, second));
    return {
        draw({ comfort }) {
            bindings = bindingsOf(comfort);
            refresh();
        },
    };
}
