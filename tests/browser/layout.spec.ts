import { test } from "./arcade.ts";
import { expectToFit } from "./layout.ts";

for (const locale of ["en", "ru"]) {
    test.describe(`in ${locale}`, () => {
        test.use({ locale });

        test("Catch's screens fit every size", async ({ arcade }) => {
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
            await arcade.reaches("over");
            await expectToFit(arcade);
        });
    });
}
