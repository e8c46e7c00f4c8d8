import { test } from "./arcade.ts";
import { installClock } from "./clock.ts";
import { expectToFit } from "./layout.ts";

for (const locale of ["en", "ru"]) {
    test.describe(`in ${locale}`, () => {
        test.use({ locale });

        test("Catch's screens fit every size", async ({ arcade, page }) => {
            await installClock(page);
            await arcade.open();
            await expectToFit(arcade);
            await arcade.press("settings");
            await expectToFit(arcade);
            await arcade.press("home");
            await arcade.press("start");
            await arcade.scoreAtLeast(1);
            await arcade.press("pause");
            await expectToFit(arcade);
            await arcade.press("resume");
            await arcade.skipToResult();
            await expectToFit(arcade);
        });
    });
}
