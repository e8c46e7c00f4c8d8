import { onCanvasRestored } from "../art/canvas.ts";
import { BUNDLED, type Look } from "../art/look.ts";
import type { Pose } from "../art/poses.ts";

/** A look whose pictures are painted when first needed. Those that `paint` cannot do are the bundled ones. */
export function paintedLook(
    name: Look["name"],
    paint: (emoji: string) => HTMLCanvasElement | undefined,
    pose: (emoji: string) => Pose,
): Look {
    const painted = new Map<string, { canvas: HTMLCanvasElement; url?: string } | undefined>();
    onCanvasRestored(() => painted.clear());
    const get = (emoji: string): { canvas: HTMLCanvasElement; url?: string } | undefined => {
        if (!painted.has(emoji)) {
            const canvas = paint(emoji);
            painted.set(emoji, canvas && { canvas });
        }
        return painted.get(emoji);
    };
    return {
        name,
        source: (emoji) => get(emoji)?.canvas,
        pose: (emoji) => (get(emoji) ? pose(emoji) : BUNDLED.pose(emoji)),
        url(emoji) {
            const picture = get(emoji);
            if (!picture) return BUNDLED.url(emoji);
            picture.url ??= picture.canvas.toDataURL();
            return picture.url;
        },
    };
}
