/** Two people join by touch at an upright phone, from Rush's home. The first sits at its foot. */
export async function startDuel(arcade) {
    const { width, height } = arcade.page.viewportSize();
    await arcade.press("together");
    await arcade.reaches("join");
    await arcade.button("start").waitFor();
    for (const [player, down] of [0.8, 0.25].entries()) {
        await arcade.tap({ x: width * (player ? 0.8 : 0.2), y: height * down });
        await arcade.page.locator(`[data-player="${player + 1}"]`).waitFor();
    }
    await arcade.press("start");
    await arcade.reaches("playing");
}

/** Runs in the page. By player, the centres of the good emoji in their half. */
export function findGoodInHalves() {
    window.catchUpAnimations?.();
    return [...document.querySelectorAll(".duel-half")].map((half) =>
        [...half.querySelectorAll("[data-kind=good]")].map((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
        }),
    );
}
