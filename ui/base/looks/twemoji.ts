import pictures from "virtual:art/twemoji";
import { BUNDLED, type Look } from "../art/look.ts";
import { svgImage } from "../art/pictures.ts";
import { type Poses, poseOf } from "../art/poses.ts";

/** Where Twemoji's pictures differ from the bundled ones. */
const POSES: Poses = {
    "🐤": { centre: [0.5, 0.55] },
    "🐝": { facesLeft: false, rotation: 90 },
    "🔨": { centre: [0.82, 0.82] },
    "🔫": { centre: [0.72, 0.3] },
    "🏹": { facesLeft: true, centre: [0.36, 0.36] },
    "🧢": { centre: [0.55, 0.68] },
    "🎩": { centre: [0.5, 0.9] },
    "👑": { centre: [0.5, 0.9] },
    "👟": { rotation: -32 },
    "👞": { rotation: -32, centre: [0.5, 0.5] },
    "🌳": { centre: [0.5, 0.97] },
    "🌲": { centre: [0.5, 0.97] },
};

export async function load(): Promise<Look> {
    const images = new Map(Object.entries(pictures).map(([emoji, body]) => [emoji, svgImage(body, 36)]));
    await Promise.all([...images.values()].map((image) => image.decode()));
    return {
        name: "twemoji",
        source: (emoji) => images.get(emoji),
        url: (emoji) => images.get(emoji)?.src ?? BUNDLED.url(emoji),
        pose: (emoji) => poseOf(emoji, POSES),
    };
}
