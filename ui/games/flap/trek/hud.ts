import { picture } from "../../../base/art/pictures.ts";
import type { TrekScene, TrekTwists } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { formatNumber, phrase } from "../../../base/text/text.ts";
import { spoken } from "../../../base/widgets/widgets.ts";
import { announced, titleOf } from "./banner.ts";
import { PRIZES } from "./course.ts";
import { ICONS, kindsOf } from "./twists.ts";

/** The stretch and how much of it is left, and the stars. It lies on the ground, where no bird flies. */
export class Hud {
    private readonly icons = create("span", "icons");
    private readonly number = create("b", "");
    private readonly pipes = create("span", "pipes");
    private readonly stars = create("b", "");
    private readonly news = spoken(create("span", "unseen"));
    readonly root = create(
        "p",
        "pill trek-hud",
        this.icons,
        create("span", "stretch", create("span", "", phrase("trekStretch"), " ", this.number), this.pipes),
        create("span", "stars", picture(PRIZES.star), phrase("trekStars", "unseen"), this.stars),
        this.news,
    );

    update({ flight, course, stars }: TrekScene): void {
        const { stretch, next, approach } = course;
        this.showStretch(stretch.number, ...stretch.twists);
        this.showPipes(stretch.pipesPassed, stretch.pipes);
        this.showStars(stars);
        this.giveWay(announced(course)[1] > 0 && !flight.bird.hasCrashed);
        this.announce(approach > 0 ? titleOf(next.twists) : "");
    }

    private readonly showStretch = onChange((number: number, ...twists: TrekTwists) => {
        this.icons.replaceChildren(...kindsOf(twists).map((kind) => picture(ICONS[kind])));
        this.number.textContent = formatNumber(number);
        Object.assign(this.root.dataset, { stretch: number, twists: kindsOf(twists).join(" ") });
    });

    private readonly showPipes = onChange((passed: number, length: number) => {
        this.pipes.replaceChildren(...Array.from({ length }, (_, at) => create("i", at < passed ? "passed" : "")));
    });

    private readonly showStars = onChange((stars: number) => {
        this.stars.textContent = formatNumber(stars);
    });

    private readonly giveWay = onChange((isBannerShowing: boolean) => {
        this.root.classList.toggle("giving-way", isBannerShowing);
    });

    private readonly announce = onChange((words: string) => {
        this.news.textContent = words;
    });
}
