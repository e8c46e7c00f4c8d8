import { chosenLook, type Look, sprite } from "../../../base/art/look.ts";
import { bump, shake } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { JourneyScene, Measure, Order } from "../../../base/bridge/types.ts";
import { create, onChange, onNewValue, show } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { type Counters, counter } from "../../../base/widgets/counters.ts";
import { iconOf, markGoal, progressOf } from "./asks.ts";

const LOW_CLOCK = 10;

/** The clock, the goal and the hearts at the top, and the combo and the two other stars in a corner of the sky. */
export class Hud {
    private readonly clock = create("p", "pill clock", picture("⏱️"), phrase("secondsLeft", "unseen"), counter("time"));
    private readonly fill = create("i", "fill");
    private readonly chips = create("span", "chips");
    private readonly goal = create("p", "pill goal", this.fill, this.chips);
    private readonly heartRow = [0, 1, 2].map(() => picture("❤️"));
    private readonly hearts = create("p", "pill hearts", ...this.heartRow, phrase("heartsLeft", "unseen"));
    readonly root = create("div", "journey-hud", this.clock, this.goal, this.hearts);

    private readonly multiplier = create("b", "multiplier");
    private readonly combo = create("p", "pill", picture("🔗"), phrase("comboLength", "unseen"), counter("combo"));
    private readonly conditions = [0, 1].map(() => create("p", "pill condition"));
    readonly corner = create("div", "journey-corner", this.combo, ...this.conditions);

    constructor(private readonly counters: Counters) {
        this.hearts.append(counter("hearts", "unseen"));
        this.root.append(create("p", "unseen", phrase("stage"), " ", counter("stage")));
        this.combo.append(this.multiplier);
    }

    update(scene: JourneyScene): void {
        const isLow = scene.secondsLeft <= LOW_CLOCK && scene.goals[0]?.kind !== "survive";
        if (this.counters.set("time", scene.secondsLeft) < 0 && isLow) bump(this.clock, 1.15);
        if (this.counters.set("hearts", scene.hearts) < 0) shake(this.hearts);
        this.counters.set("combo", scene.combo);
        this.counters.set("stage", scene.stage);
        this.showState(scene.hearts, isLow, scene.multiplier);
        this.showGoal(scene.goals, scene.order, chosenLook());
        for (const [index, condition] of scene.conditions.entries()) this.showCondition[index]?.(...summary(condition));
        if (scene.events.some(({ type }) => type === "dishServed" || type === "phaseEnded")) bump(this.goal, 1.15);
        if (scene.events.some(({ type }) => type === "dishSpoiled" || type === "bossHealed")) shake(this.goal);
    }

    private readonly showState = onChange((hearts: number, isLow: boolean, multiplier: number) => {
        for (const [index, heart] of this.heartRow.entries()) heart.classList.toggle("lost", index >= hearts);
        this.clock.classList.toggle("ending", isLow);
        this.multiplier.textContent = `×${multiplier}`;
        show(this.multiplier, multiplier > 1);
    });

    private readonly showGoal = onNewValue((goals: Measure[], order: Order | null, look: Look) => {
        const chip = (goal: Measure): HTMLElement => {
            const { value, target } = goal;
            const count = goals.length > 1 ? (value < target ? `${target - value}` : "") : `${value}/${target}`;
            const pictures = order
                ? ingredients(order, look)
                : [goal.emoji ? sprite(goal.emoji, look) : picture(iconOf(goal))];
            const element = create("span", count ? "chip" : "chip met", ...pictures);
            if (!isBare(goal)) element.append(create("b", "", count));
            markGoal(element, goal);
            return element;
        };
        this.chips.replaceChildren(...goals.map(chip));
        const share = progressOf(goals);
        // A boss's bar is its health, which runs down.
        const isBoss = goals[0]?.kind === "boss";
        this.goal.classList.toggle("health", isBoss);
        this.goal.classList.toggle("bare", goals.every(isBare));
        this.fill.style.transform = `scaleX(${isBoss ? 1 - share : share})`;
    });

    private readonly showCondition = this.conditions.map((pill) =>
        onChange((icon: string, text: string, isLit: boolean) => {
            pill.replaceChildren(create("i", isLit ? "star lit" : "star"), picture(icon), text);
        }),
    );
}

/** Its bar says all that there is to say. */
function isBare({ kind }: Measure): boolean {
    return kind === "boss" || kind === "survive";
}

/** Its picture, its text, and whether its star would be earned if the stage were cleared now. */
function summary(condition: Measure): [string, string, boolean] {
    const { kind, value, target } = condition;
    const isMet = value >= target;
    const text = kind === "spare" ? `${target}+` : kind === "unhurt" ? "" : `${Math.min(value, target)}/${target}`;
    return [iconOf(condition), text, isMet];
}

function ingredients({ ingredients, done }: Order, look: Look): Node[] {
    const turn = (index: number): string => (index < done ? "in" : index === done ? "due" : "");
    return ingredients.map((emoji, index) => create("i", `ingredient ${turn(index)}`, sprite(emoji, look)));
}
