declare module "virtual:first-words" {
    /** By language, the phrases that the first download can say. tools/first-words.ts picks them at build time. */
    const fetchers: Record<import("../bridge/types.ts").Language, () => Promise<{ default: Record<string, string> }>>;
    export default fetchers;
}
