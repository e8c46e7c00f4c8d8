import { readPlayers } from "../page-contract.ts";
import { App, expect, test } from "./app.ts";

const ENTER = "\uE007";

test("two join at the window's keyboard, and a reload returns both to their match", async ({ desktop }) => {
    const app = await App.launch(desktop);
    const devices = async () => (await app.evaluate(readPlayers)).map(({ device }) => device);
    await app.choose("world", "party");
    await app.press("together");
    await app.reaches("join");
    for (const key of [" ", ENTER]) for (const type of ["keyDown", "keyUp"]) await app.key(type, key);
    await expect.poll(devices).toEqual(["keys", "keys"]);
    expect(await app.attribute("body", "data-screen")).toBe("join");

    await app.key("keyDown", " ");
    await app.reaches("playing");
    await app.key("keyUp", " ");
    await app.call("POST", "/refresh", {});
    await expect.poll(devices).toEqual(["keys", "keys"]);
    expect(await app.attribute("body", "data-match")).not.toBeNull();
});
