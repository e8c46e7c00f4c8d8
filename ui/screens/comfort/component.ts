import pictures from "virtual:art/screens/comfort";
import type { Comfort } from "../../base/bridge/types.ts";
import { isOn, type Switch } from "../../base/comfort.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { footer, menuCard } from "../../base/menu/card.ts";
import { formatPercent, phrase } from "../../base/text/text.ts";
import { button } from "../../base/widgets/widgets.ts";
import "./comfort.css";

interface SwitchRow {
    /** The setting's field in `Comfort`, and its phrase. */
    name: Switch;
    emoji: string;
    /** For a setting that would do nothing on this device. */
    isHidden?: boolean;
}

/** The on/off settings, in the card's order. */
const SWITCHES: SwitchRow[] = [
    { name: "calm", emoji: "🧘" },
    { name: "contrast", emoji: "🌓" },
    { name: "vibration", emoji: "📳", isHidden: !("vibrate" in navigator && navigator.maxTouchPoints > 0) },
];

export function load({ send }: PageContext): Component {
    addAssets(pictures);
    let current: Comfort | undefined;
    const change = (to: Partial<Comfort>): void => current && send({ settings: { comfort: { ...current, ...to } } });

    const speed = Object.assign(create("input", ""), {
        type: "range",
        name: "speed",
        min: "50",
        max: "100",
        step: "10",
    });
    speed.addEventListener("input", () => change({ speed: speed.valueAsNumber }));
    const percent = create("b", "");
    const switches = SWITCHES.map(({ name, emoji, isHidden = false }) => {
        const toggle = button(emoji, name, "switch", () => change({ [name]: !isOn(name) }));
        const row = create("div", name === "vibration" ? "row vibration" : "row", phrase(name), toggle);
        row.hidden = isHidden;
        return { name, toggle, row };
    });
    const speedRow = create("label", "row", create("span", "", phrase("speed"), " ", percent), speed);
    const rows = create(
        "div",
        "rows",
        speedRow,
        create("p", "small-print", phrase("speedNote")),
        ...switches.map(({ row }) => row),
    );
    menuCard("comfort", rows, footer(send));

    return {
        draw(view) {
            current = view.comfort;
            speed.valueAsNumber = current.speed;
            speed.style.setProperty("--filled", `${2 * (current.speed - 50)}%`);
            percent.textContent = formatPercent(current.speed);
            for (const { name, toggle } of switches) toggle.setAttribute("aria-pressed", String(isOn(name)));
        },
    };
}
