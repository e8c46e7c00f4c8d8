import { picture } from "../../base/art/pictures.ts";
import type { Connection, Language, News, View } from "../../base/bridge/types.ts";
import { create, onChange, show } from "../../base/dom.ts";
import { phrase, setPhrase } from "../../base/text/text.ts";
import { spoken } from "../../base/widgets/widgets.ts";
import { nameOf } from "./names.ts";

function words(news: News, language: Language): Node[] {
    if (typeof news === "string") return [phrase(news)];
    if ("came" in news) return [picture("👋"), phrase("playerCame", "", nameOf(news.came, language))];
    return [picture("🚪"), phrase("playerLeft", "", nameOf(news.left, language))];
}

/** What is wrong with the connection, and who has come and gone. */
export class NewsLines {
    private readonly trouble = create("p", "pill trouble");
    readonly root = spoken(create("div", "room-news", this.trouble));
    private readonly lines = new Map<string, HTMLElement>();

    update({ online: { room }, language }: View, isShown: boolean): void {
        const { connection, news } = room && isShown ? room : { connection: "good" as const, news: [] };
        this.showTrouble(connection);
        // A line that is in its place already is left alone, so that it is read out once.
        let kept = 0;
        for (const [key, line] of this.lines) {
            const isInPlace = JSON.stringify(news[kept]) === key;
            kept += Number(isInPlace);
            if (isInPlace) continue;
            line.remove();
            this.lines.delete(key);
        }
        for (const item of news) {
            const key = JSON.stringify(item);
            if (this.lines.has(key)) continue;
            this.lines.set(key, this.root.appendChild(create("p", "pill", ...words(item, language))));
        }
    }

    get isEmpty(): boolean {
        return this.lines.size === 0 && this.trouble.hidden === true;
    }

    private readonly showTrouble = onChange((connection: Connection) => {
        show(this.trouble, connection !== "good");
        if (connection !== "good") setPhrase(this.trouble, connection);
    });
}
