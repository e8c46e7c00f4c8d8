import { prepareFigures } from "../../../base/together/figures.ts";
import { setScheme } from "../../../base/together/hands.ts";

/** What Party needs only when several people share the device. */
export async function load(): Promise<void> {
    await prepareFigures();
    setScheme("party", {
        thumb: "stick",
        press: () => "primary",
        hold: (_, { direction }) => ({ steer: { walk: direction, aim: "assisted", trigger: "released" } }),
        hasOwnChips: true,
        hasOwnResult: true,
    });
}
