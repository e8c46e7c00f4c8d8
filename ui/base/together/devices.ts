import type { Device, TablePlayer, TableView } from "../bridge/types.ts";

/** Equal for equal devices. */
export function nameOf(device: Device): string {
    return JSON.stringify(device);
}

/** From 0. A gamepad that has dropped is nobody's. */
export function playerWith({ players }: TableView, device: Device): number | undefined {
    const name = nameOf(device);
    const player = players.findIndex((one) => one.presence === "here" && nameOf(one.device) === name);
    return player < 0 ? undefined : player;
}

export function isGamepad(device: Device): device is { pad: number } {
    return device !== "mouse" && "pad" in device;
}

export function isPointer({ kind }: TablePlayer): boolean {
    return kind === "touch" || kind === "mouse";
}
