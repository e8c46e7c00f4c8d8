import { Channel, invoke } from "@tauri-apps/api/core";
import type { Connect } from "./link.ts";
import type { View } from "./types.ts";

export const connect: Connect = async (wake) => {
    await invoke("attach", { wake: new Channel(wake) });
    return (request) => invoke<View>("update", { request });
};
