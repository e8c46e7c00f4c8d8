import pictures from "virtual:art/screens/comfort";
import { changeComfort, isOn, type Switch } from "../../base/comfort.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { menuCard } from "../../base/menu/card.ts";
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

    const speed = Object.assign(create("input", ""), {
        type: "range",
        name: "speed",
        min: "50",
        max: "100",
        step: "10",
    });
    speed.addEventListener("input", () => changeComfort(send, { speed: speed.valueAsNumber }));
    const percent = create("b", "");
    const switches = SWITCHES.map(({ name, emoji, isHidden = false }) => {
        const toggle = button(emoji, name, "switch", () => changeComfort(send, { [name]: !isOn(name) }));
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
    menuCard("comfort", rows);

    return {
        draw({ comfort }) {
            speed.valueAsNumber = comfort.speed;
            speed.style.setProperty("--filled", `${2 * (comfort.speed - 50)}%`);
            percent.textContent = formatPercent(comfort.speed);
            for (const { name, toggle } of switches) toggle.setAttribute("aria-pressed", String(isOn(name)));
        },
    };
}
