import { chosenLook, type Look } from "../../../base/art/look.ts";
import { bump, play, shake } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { Gauge, RushScene, View } from "../../../base/bridge/types.ts";
import { create, onChange, show } from "../../../base/dom.ts";
import { formatNumber, phrase, setPhrase } from "../../../base/text/text.ts";
import { type Counters, counter } from "../../../base/widgets/counters.ts";
import { badgeName } from "../badge-name.ts";

/** A gauge that the engine and the page agree on to within this is left to run. */
const DRIFT_MS = 60;

/** The clock, the combo with its multiplier and its time, the lead over the best run, and the kind of gold. */
export class Hud {
    private readonly clock = create("p", "pill clock", picture("⏱️"), phrase("timeLeft", "unseen"), counter("time"));
    private readonly multiplier = create("b", "multiplier");
    private readonly fuse = create("i", "");
    private readonly combo = create(
        "p",
        "pill combo",
        this.multiplier,
        create("span", "count", phrase("combo", "word"), counter("combo")),
        create("span", "fuse", this.fuse),
    );
    private readonly points = create("b", "");
    private readonly rival = create("small", "");
    private readonly lead = create("p", "pill lead", this.points, " ", this.rival);
    private readonly goldPicture = picture("⏱️");
    private readonly gold = create("i", "badge newest", this.goldPicture, badgeName("goldKind"));
    readonly root = create("div", "rush-hud", this.clock, this.combo, this.lead, this.gold);
    private burning: Animation | undefined;
    private course = { left: 0, total: 0, since: 0, rate: 0 };

    constructor(private readonly counters: Counters) {}

    update(scene: RushScene, { pace, content }: View): void {
        if (this.counters.set("time", scene.secondsLeft) < 0 && scene.isFinale) bump(this.clock, 1.25);
        this.counters.set("combo", scene.combo);
        this.showState(scene.multiplier, scene.frenzy !== null, scene.isFinale);
        this.showLead(scene.lead, content.play?.rival?.who.kind === "entry");
        this.showGold(scene.gold, chosenLook());
        this.burn(scene.combo > 0 ? scene.comboTimer : { left: 0, total: 1, isRunning: false }, pace);
        if (scene.events.some((event) => event.type === "comboEnded" && event.length > 1)) shake(this.combo);
    }

    private readonly showState = onChange((multiplier: number, isFrenzy: boolean, isFinale: boolean) => {
        const text = `×${multiplier}`;
        if (multiplier > 1 && text !== this.multiplier.textContent) bump(this.multiplier, 1.7);
        this.multiplier.textContent = text;
        this.combo.dataset.heat = isFrenzy ? "frenzy" : String(multiplier);
        this.clock.classList.toggle("ending", isFinale);
    });

    private readonly showLead = onChange((lead: number | null, isOthers: boolean) => {
        show(this.lead, lead !== null);
        this.lead.dataset.lead = String(lead ?? "");
        this.lead.classList.toggle("behind", (lead ?? 0) < 0);
        const words = !lead ? "leadLevel" : lead < 0 ? "leadBehind" : "leadAhead";
        setPhrase(this.points, words, formatNumber(Math.abs(lead ?? 0), Infinity));
        setPhrase(this.rival, isOthers ? "leadRival" : "leadBest");
    });

    private readonly showGold = onChange((emoji: string, look: Look) => {
        this.goldPicture.src = look.url(emoji);
        bump(this.gold, 1.5);
    });

    /** It runs on the compositor, and is touched again only when a catch refills it or it stops. */
    private burn({ left, total, isRunning }: Gauge, pace: number): void {
        const [now, rate, course] = [performance.now(), isRunning ? pace : 0, this.course];
        const shown = course.left - (now - course.since) * course.rate;
        if (rate === course.rate && total === course.total && Math.abs(shown - left) < DRIFT_MS) return;
        this.course = { left, total, since: now, rate };
        this.burning?.cancel();
        this.fuse.style.transform = `scaleX(${left / total})`;
        if (rate === 0) return;
        this.burning = play(
            this.fuse,
            [{ transform: `scaleX(${left / total})` }, { transform: "scaleX(0)" }],
            left / rate,
        );
    }
}
