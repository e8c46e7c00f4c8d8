import type { Plugin } from "vite";
import { STAGES } from "../ui/base/bridge/types.ts";

const ID = "virtual:stages";

/** Serves Journey's stages as a module of their own. Taken from the bindings, they would be in the first download. */
export function stages(): Plugin {
    return {
        name: "stages",
        resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
        load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(STAGES)};` : undefined),
    };
}
