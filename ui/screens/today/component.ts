import pictures from "virtual:art/screens/today";
import { picture } from "../../base/art/pictures.ts";
import type { Input, TodayView, View } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create, find, onNewValue, onScreenChange, show } from "../../base/dom.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { menuCard } from "../../base/menu/card.ts";
import { RobotRow } from "../../base/menu/robots.ts";
import { linkTo, share } from "../../base/share.ts";
import { type Phrase, phrase, setPhrase } from "../../base/text/text.ts";
import { tomorrowHint } from "../../base/text/twists.ts";
import { button, control, entry } from "../../base/widgets/widgets.ts";
import { calendar, heading, prize } from "./calendar.ts";
import { facts } from "./facts.ts";
import { RemixButton } from "./remix.ts";
import { summary } from "./summary.ts";
import { DailyTiles } from "./tiles.ts";
import "./today.css";

export function load(context: PageContext): Component {
    addAssets(pictures);
    return new TodayScreen(context);
}

/** The day's challenges, and what playing them has brought and will bring. */
class TodayScreen implements Component {
    private readonly tiles: DailyTiles;
    private readonly remix: RemixButton;
    private readonly facts = create("div", "daily-facts");
    private readonly robots = new RobotRow("raceRobots", (race) => this.play({ today: { race } }));
    private readonly month = create("div", "month spare");
    private readonly form = entry(
        "friendsSeed",
        "1234567890v",
        button("🌱", "playSeed", "calm captioned"),
        (challenge) => this.play({ challenge }),
    );
    private readonly leaders = side("🥇", "boards", "boardsShort", () => this.context.send({ go: "boards" }));
    private readonly sharer = side("💌", "share", "share", () => this.share());
    private readonly friend = side("🌱", "friendsCode", "friendsCode", () => this.showForm(this.form.hidden === true));
    private readonly start = button("▶️", "start", "go huge worded", () => this.play({ action: "start" }));
    private latest: View | undefined;
    /** A press that starts a run, and came before the chosen mode's code. */
    private waiting: Input | undefined;

    constructor(private readonly context: PageContext) {
        this.tiles = new DailyTiles(context);
        this.remix = new RemixButton(context);
        const sides = create("div", "sides", this.remix.root, this.leaders, this.sharer, this.friend);
        Object.assign(find("input", this.form), { name: "seed", inputMode: "numeric" });
        this.showForm(false);
        onScreenChange(() => {
            this.wait(undefined);
            this.showForm(false);
        });
        menuCard(
            "today",
            create("div", "challenges", this.tiles.root, this.facts, this.robots.root),
            create("div", "outlook", this.month, this.form),
            create("div", "ways", sides, this.start),
        );
    }

    draw(view: View): void {
        const { game, mode, language, content } = view;
        if (game !== this.latest?.game || mode !== this.latest.mode) this.wait(undefined);
        this.latest = view;
        if (content.today) this.fill(content.today, { game, mode }, language);
        if (this.waiting && !this.context.ui.isLoading) {
            this.context.post(this.waiting);
            this.wait(undefined);
        }
    }

    private readonly fill = onNewValue((today: TodayView, chosen: Pick<View, "game" | "mode">, language: string) => {
        const daily = today.dailies.find(({ game, mode }) => game === chosen.game && mode === chosen.mode);
        if (!daily) return;
        this.tiles.draw(today.dailies, chosen);
        this.facts.replaceChildren(...facts(daily));
        this.robots.draw(daily.robots, language);
        this.month.replaceChildren(heading(today), calendar(today), prize(today));
        if (today.tomorrow)
            this.month.append(create("p", "tomorrow", tomorrowHint(this.context.games, today.tomorrow)));
        this.remix.draw(today.remix);
        show(this.leaders, today.hasBoards);
        show(
            this.sharer,
            today.dailies.some(({ best }) => best !== null),
        );
    });

    private play(input: Input): void {
        if (this.context.ui.isLoading) this.wait(input);
        else this.context.send(input);
    }

    private wait(input: Input | undefined): void {
        if (input === this.waiting) return;
        this.waiting = input;
        this.start.setAttribute("aria-busy", String(input !== undefined));
        setPhrase(find("span", this.start), input ? "boardLoading" : "start");
    }

    /** The box for a friend's code takes the calendar's place. */
    private showForm(isShown: boolean): void {
        this.friend.setAttribute("aria-expanded", String(isShown));
        show(this.form, isShown);
        show(this.month, !isShown);
        if (isShown) find("input", this.form).focus();
    }

    private share(): void {
        const { latest } = this;
        if (!latest?.content.today) return;
        const lines = [...summary(latest.content.today, this.context.games), linkTo(latest, "")];
        void share(lines.filter(Boolean).join("\n"), this.sharer);
    }
}

function side(emoji: string, action: string, name: Phrase, onPress: () => void): HTMLButtonElement {
    return control(action, "plain captioned", onPress, picture(emoji), phrase(name));
}
