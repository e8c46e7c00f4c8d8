import pictures from "virtual:art/games/catch/journey/palette";
import { addPictures } from "../../../../base/art/pictures.ts";
import { LANDS, loadLand } from "../../scenery.ts";

/** Fetches the picture of every emoji that a made stage can have. Nearly all of them come with a land. */
export async function loadPalette(): Promise<void> {
    addPictures(pictures);
    await Promise.all(LANDS.map(loadLand));
}
