import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, test } from "./app.ts";
import { editAndTest, FIRST_BOSS_BEATEN } from "./editing.ts";

test("a wave is added and dragged in the window, and the stage is tested", async ({ desktop }) => {
    writeFileSync(join(desktop.data, "profile.json"), JSON.stringify(FIRST_BOSS_BEATEN));
    await editAndTest(await App.launch(desktop));
});
