import { create } from "../dom.ts";
import { setLabel } from "../text/text.ts";

/** Its library is fetched only now. If that fails the picture goes, so show the link beside it too. */
export function qrCode(link: string): HTMLImageElement {
    const image = create("img", "qr");
    setLabel(image, "qrCode");
    import("./qr-drawing.ts").then(
        ({ qrUrl }) => image.setAttribute("src", qrUrl(link)),
        () => image.remove(),
    );
    return image;
}
