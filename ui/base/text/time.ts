const DAY_MS = 86_400_000;

/** 2025-01-31, from a count of days since 1970. */
export function formatDay(day: number): string {
    return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Mon, from the same count. */
export function formatWeekday(day: number): string {
    return new Date(day * DAY_MS).toLocaleDateString(document.documentElement.lang, {
        weekday: "short",
        timeZone: "UTC",
    });
}

/** 1:05, or 1:02:03. */
export function formatDuration(ms: number): string {
    return new Date(ms)
        .toISOString()
        .slice(ms < 3_600_000 ? 14 : 12, 19)
        .replace(/^0/, "");
}
