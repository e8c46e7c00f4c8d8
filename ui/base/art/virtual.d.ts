declare module "virtual:art/*" {
    /** The inside of each emoji's SVG, by character. tools/art.ts makes these at build time. */
    const pictures: Record<string, string>;
    export default pictures;
}
