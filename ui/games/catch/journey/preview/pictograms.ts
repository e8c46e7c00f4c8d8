// Pictures of a stage's choices, for a maker who cannot read. Each is a new element, to be sized like any emoji.
import pictures from "virtual:art/games/catch/journey/preview";
import { addPictures, svgImage } from "../../../../base/art/pictures.ts";
import { drawDial } from "./dial-drawings.ts";
import { drawGoal, drawLand, drawTrick } from "./stage-drawings.ts";
import { drawPath, drawShape } from "./wave-drawings.ts";

addPictures(pictures);

export const shapePicture = picturesOf(drawShape);
export const pathPicture = picturesOf(drawPath);
export const goalPicture = picturesOf(drawGoal);
export const trickPicture = picturesOf(drawTrick);
export const landPictogram = picturesOf(drawLand);
/** Of a dial's setting at `index`, among `count`. For the weather, 0 is none. */
export const dialPicture = picturesOf(drawDial);

/** Each is drawn once, and then copied. */
function picturesOf<A extends unknown[]>(draw: (...choice: A) => string): (...choice: A) => HTMLImageElement {
    const drawn = new Map<string, HTMLImageElement>();
    return (...choice) => {
        const image = drawn.get(`${choice}`) ?? svgImage(draw(...choice), 32);
        image.classList.add("pictogram");
        drawn.set(`${choice}`, image);
        return image.cloneNode() as HTMLImageElement;
    };
}
