import pictures from "virtual:art/base/together";
import { preparePictures } from "../art/tracing.ts";

/** The figures that the engine deals out are 🐸 🐷 🦊 🐙 🐼 🐯 🐰 🐵. A canvas can draw them once this has resolved. */
export function prepareFigures(): Promise<void> {
    return preparePictures(pictures);
}
