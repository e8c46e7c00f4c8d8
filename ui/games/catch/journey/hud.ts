import { chosenLook, type Look, sprite } from "../../../base/art/look.ts";
import { bump, flourish, shake } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { JourneyEvent, JourneyScene, Order, StageAim } from "../../../base/bridge/types.ts";
import { create, onChange, onNewValue, show } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { type Counters, counter } from "../../../base/widgets/counters.ts";
import { aimPictures } from "./asks.ts";
import { StarMeter } from "./meter.ts";

const LOW_CLOCK = 10;
const LIGHTING = ["scale(0.4) rotate(-70deg)", "scale(2.1) rotate(12deg)", "scale(0.9)", "scale(1)"];

/** The clock, the meter and the hearts at the top, a recipe under them, and the combo in a corner of the sky. */
export class Hud {
    private readonly clock = create("p", "pill clock", picture("⏱️"), phrase("secondsLeft", "unseen"), counter("time"));
    private readonly wanted = create("span", "wanted");
    private readonly meter = new StarMeter();
    private readonly goal = create("div", "pill goal", this.wanted, this.meter.root);
    private readonly heartRow = [0, 1, 2].map(() => picture("❤️"));
    private readonly hearts = create("p", "pill hearts", ...this.heartRow, phrase("heartsLeft", "unseen"));
    private readonly number = create("p", "unseen", phrase("stage"), " ", counter("stage"));
    readonly root = create("div", "journey-hud", this.clock, this.goal, this.hearts, this.number);
    readonly recipe = create("p", "pill dish-order");

    private readonly multiplier = create("b", "multiplier");
    readonly corner = create("p", "pill journey-corner", picture("🔗"), phrase("comboLength", "unseen"));

    constructor(private readonly counters: Counters) {
        this.hearts.append(counter("hearts", "unseen"));
        this.corner.append(counter("combo"), this.multiplier);
    }

    update(scene: JourneyScene): void {
        // Once the stage is cleared, the clock is no threat.
        const isLow = scene.secondsLeft <= LOW_CLOCK && scene.meter.stars === 0;
        if (this.counters.set("time", scene.secondsLeft) < 0 && isLow) bump(this.clock, 1.15);
        if (this.counters.set("hearts", scene.hearts) < 0) shake(this.hearts);
        this.counters.set("combo", scene.combo);
        show(this.number, typeof scene.stage === "number");
        if (typeof scene.stage === "number") this.counters.set("stage", scene.stage);
        this.showState(scene.hearts, isLow, scene.multiplier);
        this.showAim(scene.aim, chosenLook());
        this.showRecipe(scene.order, chosenLook());
        this.meter.draw(scene.meter, scene.aim);
        for (const event of scene.events) this.react(event);
    }

    private react(event: JourneyEvent): void {
        const star = event.type === "markPassed" && this.meter.star(event.stars);
        if (star) flourish(star, LIGHTING, 650);
        else if (event.type === "phaseEnded") bump(this.goal, 1.1);
        else if (event.type === "dishServed") bump(this.recipe, 1.15);
        else if (event.type === "spilled" || event.type === "bossHealed") shake(this.goal);
    }

    private readonly showState = onChange((hearts: number, isLow: boolean, multiplier: number) => {
        for (const [index, heart] of this.heartRow.entries()) heart.classList.toggle("lost", index >= hearts);
        this.clock.classList.toggle("ending", isLow);
        this.multiplier.textContent = `×${multiplier}`;
        show(this.multiplier, multiplier > 1);
    });

    private readonly showAim = onNewValue((aim: StageAim, look: Look) => {
        // The recipe has the dish that is being made.
        this.wanted.replaceChildren(...aimPictures(aim, look).slice(0, aim.kind === "recipe" ? 1 : undefined));
    });

    private readonly showRecipe = onNewValue((order: Order | null, look: Look) => {
        const { ingredients = [], done = 0 } = order ?? {};
        const turn = (index: number): string => (index < done ? "in" : index === done ? "due" : "");
        const parts = ingredients.map((emoji, index) => create("i", turn(index), sprite(emoji, look)));
        this.recipe.replaceChildren(...parts, ...(order ? ["=", sprite(order.dish, look)] : []));
    });
}
