import { picture } from "../../base/art/pictures.ts";
import type { CalendarDay, CalendarView, DailyMedal } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { formatNumber, phrase, say } from "../../base/text/text.ts";
import { formatDay } from "../../base/text/time.ts";
import { itemName, itemPicture } from "../../base/wardrobe/items.ts";

const MEDALS: Record<DailyMedal, string> = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const ORDER: DailyMedal[] = ["bronze", "silver", "gold"];

/** Each medal's score and stars. Those that today's best has reached are lit. */
export function targets({ targets, medal }: CalendarView): HTMLElement[] {
    return ORDER.map((kind, index) => {
        const [target = 0, isWon] = [targets[index], medal !== null && index <= ORDER.indexOf(medal)];
        const stars = create("span", "pay", ...ORDER.slice(0, index + 1).map(() => picture("⭐")));
        stars.append(create("span", "unseen", `${say("stars")}: ${index + 1}. ${isWon ? say("medalWon") : ""}`));
        const score = create("b", "", formatNumber(target, 99_999));
        const row = create("li", isWon ? "won" : "", picture(MEDALS[kind]), phrase(kind, "unseen"), score, stars);
        Object.assign(row.dataset, { dailyMedal: kind, target });
        return row;
    });
}

/** It starts at the first day that was played, so that a newcomer sees days to fill and not days that were missed. */
export function days({ days }: CalendarView): HTMLElement[] {
    const first = days.findIndex(({ isPlayed }, index) => isPlayed || index === days.length - 1);
    const today = days[days.length - 1]?.day ?? 0;
    return days.map((_, index) => {
        const ahead = { day: today + first + index + 1 - days.length, isPlayed: false, medal: null };
        return cell(days[first + index] ?? ahead, today);
    });
}

function cell({ day, isPlayed, medal }: CalendarDay, today: number): HTMLElement {
    const date = String(Number(formatDay(day).slice(-2)));
    const face = medal ? [picture(MEDALS[medal]), create("span", "unseen", `${date}: ${say(medal)}`)] : [date];
    const element = create("li", isPlayed ? "played" : "", ...face);
    if (day === today) element.setAttribute("aria-current", "date");
    return element;
}

/** How many days have been played, and what more of them will give. */
export function daysPlayed({ daysPlayed, nextItem }: CalendarView): Node[] {
    const count = create("span", "", say("daysPlayed", String(daysPlayed)));
    if (nextItem?.source.kind !== "days") return [count];
    const promise = create("small", "", say("daysReward", say(itemName(nextItem.id)), String(nextItem.source.value)));
    return [itemPicture(nextItem.id), create("span", "words", count, promise)];
}
