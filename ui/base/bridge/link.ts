import type { Input, Request, View } from "./types.ts";

/** Calls the engine. The web shell answers synchronously, and the native shell with a promise. */
export type Link = (request: Request) => View | Promise<View>;

/** Each shell's module exports one of these. The engine calls `wake` when it has something new to show. */
export type Connect = (wake: () => void, send: (input: Input) => void) => Promise<Link>;
