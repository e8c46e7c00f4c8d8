import pictures from "virtual:art/screens/privacy";
import { addPictures, picture } from "../../base/art/pictures.ts";
import type { Section, Statement, Topic } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create, onNewValue, onScreenChange, show } from "../../base/dom.ts";
import { cardScreen, control } from "../../base/widgets/widgets.ts";
import "./privacy.css";

const EMOJI: Record<Topic, string> = {
    summary: "🔒",
    counters: "📊",
    progress: "💾",
    portal: "🎪",
    server: "📡",
    rooms: "🌍",
    boards: "🥇",
    updates: "✨",
    contact: "💌",
};

export function load({ send }: PageContext): Component {
    addPictures(pictures);
    let isCounting = false;
    const toggle = control("counters", "switch", () => send({ settings: { counters: !isCounting } }), picture("📊"));
    const name = create("span", "");
    const row = create("label", "row", name, toggle);
    const sections = create("div", "entries scroll");
    sections.tabIndex = 0;
    cardScreen("privacy", sections, row);
    onScreenChange(() => sections.scrollTo(0, 0));

    const write = onNewValue((statement: Statement) => {
        sections.replaceChildren(...statement.sections.map(drawSection));
        name.textContent = statement.switch;
    });
    return {
        draw({ content: { privacy } }) {
            if (!privacy) return;
            write(privacy.statement);
            isCounting = privacy.isCounting === true;
            show(row, privacy.isCounting !== null);
            toggle.setAttribute("aria-pressed", String(isCounting));
        },
    };
}

/** Keys and gamepads scroll by going from line to line. */
function drawSection({ topic, title, lines }: Section): HTMLElement {
    const items = lines.map((line) => Object.assign(create("li", "", line), { tabIndex: -1 }));
    const section = create("section", "", create("h3", "", picture(EMOJI[topic]), title), create("ul", "", ...items));
    section.dataset.topic = topic;
    return section;
}
