import { picture } from "../../base/art/pictures.ts";
import type { CalendarDay, TodayView } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { MEDAL_EMOJI } from "../../base/menu/robots.ts";
import { formatDate, say } from "../../base/text/text.ts";
import { formatDay, formatWeekday } from "../../base/text/time.ts";
import { itemName, itemPicture } from "../../base/wardrobe/items.ts";
import { meter } from "../../base/widgets/meter.ts";
import "./calendar.css";

const WEEK = 7;

/** A short screen has room only for this week, or for this and the one `adjacent` to it. */
export function calendar({ day: today, calendar: { days } }: TodayView): HTMLElement {
    const weeks = Array.from({ length: days.length / WEEK }, (_, at) => days.slice(at * WEEK, (at + 1) * WEEK));
    const current = weeks.findIndex((week) => week.some(({ day }) => day === today));
    const adjacent = current === 0 ? 1 : current - 1;
    const rows = weeks.map((week, at) => {
        const cells = week.map((day) => cell(day, today));
        return create("tr", at === current ? "" : at === adjacent ? "adjacent" : "distant", ...cells);
    });
    const weekdays = days.slice(0, WEEK).map(({ day }) => create("th", "", formatWeekday(day)));
    return create("table", "calendar", create("tr", "", ...weekdays), ...rows);
}

function cell({ day, isPlayed, medal }: CalendarDay, today: number): HTMLElement {
    const date = String(Number(formatDay(day).slice(-2)));
    const face = medal ? [picture(MEDAL_EMOJI[medal]), create("span", "unseen", `${date}: ${say(medal)}`)] : [date];
    const element = create("td", isPlayed ? "played" : "", ...face);
    if (day === today) element.setAttribute("aria-current", "date");
    return element;
}

/** The date, and the streak once there is one. Days in a row earn nothing, so a missed day costs nothing. */
export function heading({ day, streak }: TodayView): HTMLElement {
    const figure = (name: string, value: string, ...face: (Node | string)[]): HTMLElement => {
        const element = create("span", "", ...face);
        Object.assign(element.dataset, { figure: name, value });
        return element;
    };
    const line = create("p", "dateline", figure("today", formatDate(day), formatDate(day)));
    if (streak > 0) line.append(figure("streak", String(streak), picture("🔥"), `${say("streak")}: ${streak}`));
    return line;
}

/** The item that more days will give, or else the one that more stars will. */
export function prize({ calendar: { daysPlayed, nextItem }, rank }: TodayView): HTMLElement {
    if (nextItem?.source.kind === "days") {
        const words = say("daysReward", say(itemName(nextItem.id)), String(nextItem.source.value));
        return promise(nextItem.id, words, daysPlayed, nextItem.source.value);
    }
    if (rank.nextItem === null || rank.nextRankAt === null)
        return create("p", "next-prize", say("daysPlayed", String(daysPlayed)));
    const words = say("starsReward", say(itemName(rank.nextItem)), String(rank.nextRankAt));
    return promise(rank.nextItem, words, rank.stars, rank.nextRankAt);
}

function promise(item: string, words: string, value: number, target: number): HTMLElement {
    const progress = create("span", "so-near", meter(value / target, value / target), `${value}/${target}`);
    return create("p", "next-prize", itemPicture(item), create("span", "words", words, progress));
}
