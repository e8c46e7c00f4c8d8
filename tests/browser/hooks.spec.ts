// Needs no browser.
import { expect, test } from "@playwright/test";
import { HookTimer, mark } from "../../ui/games/catch/hooks.ts";

test("between two views each emoji gains and loses its hooks in turn, until the engine takes over", async () => {
    const seen = [];
    const flight = (emoji, born, duration) => {
        const note = (sign) => (name) => name === "data-emoji" && seen.push([sign + emoji, performance.now()]);
        const element = { setAttribute: note("+"), removeAttribute: note("-") };
        return { sprite: { emoji, kind: "good", born, duration }, element, isCatchable: false };
    };
    const flights = [flight("a", 0, 1120), flight("b", 1060, 5000), flight("c", 1180, 5000), flight("d", 1400, 5000)];
    mark(flights[0], true);
    const now = performance.now();
    new HookTimer(new Map(flights.entries())).follow({ now, travel: 1000, tempo: 2 }, 1000, now + 200);

    await expect.poll(() => performance.now() > now + 300 && seen.length).toBeGreaterThan(3);
    expect(seen.map(([change]) => change)).toEqual(["+a", "+b", "-a", "+c"]);
    for (const [index, ms] of [30, 60, 90].entries()) expect(seen[index + 1][1] - now).toBeGreaterThan(ms - 3);
});
