// The README's pictures, which are some of the listing's screenshots side by side.

import { execFileSync } from "node:child_process";
import { SCENES } from "./scenes.ts";

/** In pixels. */
const GAP = 12;

export interface Strip {
    name: string;
    platform: string;
    height: number;
    scenes: string[];
}

export const STRIPS: Strip[] = [
    { name: "phones", platform: "mobile", height: 576, scenes: ["journey", "rush", "party", "trek", "classic"] },
    { name: "desktop", platform: "desktop", height: 468, scenes: ["journey", "party"] },
];

export function screenshotName(platform: string, scene: string): string {
    return `${platform}-${SCENES.findIndex(({ name }) => name === scene) + 1}-${scene}.png`;
}

/** `folder` has the screenshots. */
export function saveStrip({ platform, height, scenes }: Strip, folder: string, file: string): void {
    const inputs = scenes.flatMap((scene) => ["-i", `${folder}/${screenshotName(platform, scene)}`]);
    const spaced = scenes.map((_, at) => {
        const gap = at === scenes.length - 1 ? 0 : GAP;
        return `[${at}]scale=-1:${height}:flags=lanczos,format=rgba,pad=iw+${gap}:ih:color=black@0[still${at}];`;
    });
    const row = `${scenes.map((_, at) => `[still${at}]`).join("")}hstack=${scenes.length}`;
    const filter = ["-filter_complex", spaced.join("") + row];
    execFileSync("ffmpeg", ["-loglevel", "error", "-y", ...inputs, ...filter, "-quality", "85", file]);
}
