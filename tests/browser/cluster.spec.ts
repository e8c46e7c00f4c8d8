import { readRoom, readSeats } from "../page-contract.ts";
import { startBalancer, startServer, startValkey } from "../server.ts";
import { Arcade, expect, test } from "./arcade.ts";

test.skip(process.platform !== "linux", "Valkey is installed only on Linux");

test("when their server is killed, two friends are told so, and one press each brings them together again", async ({
    context,
    complaints,
}) => {
    const valkey = await startValkey();
    const servers = await Promise.all([0, 1, 2].map(() => startServer("--cluster", valkey.url)));
    const balancers = await Promise.all(servers.slice(0, 2).map(({ port }) => startBalancer(port, servers[2].port)));
    try {
        const [host, guest] = await Promise.all(
            balancers.map(async ({ url }) => new Arcade(await context.newPage(), url)),
        );
        const together = () => expect.poll(() => guest.page.evaluate(readSeats)).toContain("human");
        await host.open("?game=world");
        await host.press("friends");
        await host.press("create-room");
        await host.reaches("playing");
        const code = await host.page.evaluate(readRoom);
        await guest.page.goto(`${guest.url}?game=world&room=${code}`);
        await together();

        await servers[0].stop("SIGKILL");
        for (const friend of [host, guest]) {
            await friend.reaches("over");
            await expect(friend.page.getByRole("alert")).toContainText("The server lost this room");
        }
        for (const friend of [host, guest]) {
            await friend.press("restart");
            await friend.reaches("playing");
        }
        await together();
        expect(await guest.page.evaluate(readRoom)).toBe(code);
        expect(complaints.splice(0).filter((line) => !/WebSocket|ERR_/.test(line))).toEqual([]);
    } finally {
        for (const one of [...balancers, ...servers, valkey]) await one.stop("SIGKILL");
    }
});
