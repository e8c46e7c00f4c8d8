/** See tools/stages.ts. */
declare module "virtual:stages" {
    const briefs: import("../../../base/bridge/types.ts").Brief[];
    export default briefs;
}
