import type { Comfort } from "../bridge/types.ts";
import { create } from "../dom.ts";
import { isOn } from "../menus/comfort.ts";
import { button, cardScreen } from "../menus/widgets.ts";
import type { StageContext } from "../stage.ts";
import { phrase } from "../text/text.ts";
import { type Draw, footer } from "./parts.ts";

const SWITCHES = { calm: "🧘", contrast: "🌓", vibration: "📳" };
type Switch = keyof typeof SWITCHES;

export function comfort({ send }: StageContext): Draw {
    let current: Comfort | undefined;
    const change = (to: Partial<Comfort>): void => current && send({ comfort: { ...current, ...to } });
    const state = (name: Switch): boolean => (name === "vibration" ? current?.vibration === true : isOn(name));

    const speed = Object.assign(create("input", ""), {
        type: "range",
        name: "speed",
        min: "50",
        max: "100",
        step: "10",
    });
    speed.addEventListener("input", () => change({ speed: speed.valueAsNumber }));
    const percent = create("b", "");
    const switches = (Object.keys(SWITCHES) as Switch[]).map((name) => {
        const toggle = button(SWITCHES[name], name, "switch", () => change({ [name]: !state(name) }));
        const row = create("div", "row", phrase(name), toggle);
        row.hidden = name === "vibration" && !("vibrate" in navigator && navigator.maxTouchPoints > 0);
        return { name, toggle, row };
    });
    const speedRow = create("label", "row", create("span", "", phrase("speed"), " ", percent), speed);
    const rows = create(
        "div",
        "rows",
        speedRow,
        create("p", "small-print", phrase("speedTerms")),
        ...switches.map(({ row }) => row),
    );
    cardScreen("comfort", rows, footer(send));

    return (view) => {
        current = view.comfort;
        speed.valueAsNumber = current.speed;
        speed.style.setProperty("--filled", `${2 * (current.speed - 50)}%`);
        percent.textContent = `${current.speed}%`;
        for (const { name, toggle } of switches) toggle.setAttribute("aria-pressed", String(state(name)));
    };
}
