import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { FLOOR, findTooNew, floor, wasmFeaturesAt } from "../../tools/floor.ts";
import { findUsedBeyond, quietBinaryen } from "../../tools/floor-wasm.ts";

const SIMD = "(func (result v128) (v128.const i32x4 0 0 0 0))";

// One worker runs them all, so that Binaryen and MDN's data are loaded once.
test.describe.configure({ mode: "default" });

/** The module declares every feature, whatever it uses. */
async function assemble(text) {
    const binaryen = await quietBinaryen();
    const module = binaryen.parseText(`(module ${text})`);
    module.setFeatures(binaryen.Features.All);
    module.addCustomSection("target_features", Buffer.from("\x01+\x07simd128"));
    return module.emitBinary();
}

test("the check finds what an old browser lacks in a script or a style sheet", () => {
    const script = "a.ariaLabel=structuredClone(b.findLast(c)),a.title=b.flatMap(c)";
    expect(findTooNew("a.js", script)).toEqual([".ariaLabel", "structuredClone", ".findLast"]);
    const lessPlain = "a.requestFullscreen(),b=new Highlight,c=RegExp(`(?<=a)b`),d=new WeakMap";
    expect(findTooNew("a.js", lessPlain)).toEqual([".requestFullscreen", "Highlight", "(?<="]);
    const hidden = "a={...structuredClone(b)},c(`dialog`).showModal(),d.structuredClones()";
    expect(findTooNew("a.js", hidden)).toEqual(["structuredClone", ".showModal"]);
    expect(findTooNew("a.css", "a{top:1svmin;left:1vmin}")).toEqual(["0svmin"]);
    const styles = "@container (width>1px){a{height:9dvh;width:9vw;color:color-mix(in srgb,red,tan)}}";
    expect(findTooNew("a.css", styles)).toEqual(["@container", "0dvh", "color-mix("]);
    expect(findTooNew("a.css", "a{overflow:clip}b{overflow:hidden}")).toEqual(["overflow:clip"]);
});

test("the check names the features that a wasm module uses, and not those that it declares", async () => {
    const cases = [
        ["(func (param i32) (result i32) (i32.extend8_s (local.get 0)))", []],
        [SIMD, ["fixed-width-SIMD"]],
        ["(func $again (return_call $again))", ["tail-calls"]],
        ["(memory 1) (memory 1)", ["multiMemory"]],
        ["(memory 1 1 shared)", ["threads-and-atomics"]],
        ["(tag $fault) (func (throw $fault))", ["exceptionsFinal"]],
        ["(global i32 (i32.add (i32.const 1) (i32.const 2)))", ["extended-constant-expressions"]],
    ];
    for (const [text, found] of cases) {
        expect(await findUsedBeyond(wasmFeaturesAt(FLOOR), await assemble(text)), text).toEqual(found);
    }
});

test("the engine is too new for Safari 15.0", async () => {
    const flap = readFileSync("dist/engine/parts/flap.wasm");
    expect(await findUsedBeyond(wasmFeaturesAt({ ...FLOOR, safari: 15 }), flap)).toContain("bulk-memory-operations");
});

test("a part that is too new fails the build, even after a build that has passed", async () => {
    mkdirSync(test.info().outputDir, { recursive: true });
    const passed = test.info().outputPath("passed");
    const build = async (text) => {
        const asset = async (fileName, text) => ({ type: "asset", fileName, source: await assemble(text) });
        return floor(passed).writeBundle({}, [await asset("engine.wasm", ""), await asset("part.wasm", text)]);
    };
    await build("");
    expect(existsSync(passed)).toBe(true);
    for (let round = 0; round < 2; round++) await expect(build(SIMD)).rejects.toThrow("part.wasm: fixed-width-SIMD");
});
