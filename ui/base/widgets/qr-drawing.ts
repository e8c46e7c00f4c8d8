import { renderSVG } from "uqr";

export function qrUrl(link: string): string {
    const svg = renderSVG(link, { border: 4, pixelSize: 8, blackColor: "#171340" });
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
