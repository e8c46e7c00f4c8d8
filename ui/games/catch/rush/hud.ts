import { chosenLook, type Look } from "../../../base/art/look.ts";
import { bump } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { RushScene, View } from "../../../base/bridge/types.ts";
import { create, onChange, show } from "../../../base/dom.ts";
import { formatNumber, phrase, setPhrase } from "../../../base/text/text.ts";
import { type Counters, counter } from "../../../base/widgets/counters.ts";
import { badgeName } from "../badge-name.ts";
import { ComboPill } from "./combo.ts";

/** The clock, the combo with its multiplier and its time, the lead over the best run, and the kind of gold. */
export class Hud {
    private readonly clock = create("p", "pill clock", picture("⏱️"), phrase("timeLeft", "unseen"), counter("time"));
    private readonly combo = new ComboPill(counter("combo"));
    private readonly points = create("b", "");
    private readonly rival = create("small", "");
    private readonly lead = create("p", "pill lead", this.points, " ", this.rival);
    private readonly goldPicture = picture("⏱️");
    private readonly gold = create("i", "badge newest", this.goldPicture, badgeName("goldKind"));
    readonly root = create("div", "rush-hud", this.clock, this.combo.root, this.lead, this.gold);

    constructor(private readonly counters: Counters) {}

    update(scene: RushScene, { pace, content }: View): void {
        if (this.counters.set("time", scene.secondsLeft) < 0 && scene.isFinale) bump(this.clock, 1.25);
        this.counters.set("combo", scene.combo);
        this.clock.classList.toggle("ending", scene.isFinale);
        this.combo.update(scene, pace);
        this.showLead(scene.lead, content.play?.rival?.who.kind === "entry");
        this.showGold(scene.gold, chosenLook());
    }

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
}
