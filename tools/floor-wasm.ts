// Finds the features of WebAssembly that a module uses and some browser lacks, with Binaryen's validator.

import type { CompatData, Identifier } from "@mdn/browser-compat-data";

/** Binaryen's name for each feature, and its place in MDN's data. A feature that is not here is refused. */
const FEATURES: Record<string, string> = {
    Atomics: "threads-and-atomics",
    BulkMemory: "bulk-memory-operations",
    BulkMemoryOpt: "bulk-memory-operations",
    CallIndirectOverlong: "reference-types",
    ExceptionHandling: "exceptionsFinal",
    ExtendedConst: "extended-constant-expressions",
    GC: "garbage-collection",
    Memory64: "memory64",
    MultiMemory: "multiMemory",
    Multivalue: "multi-value",
    MutableGlobals: "definitions.global.mut",
    NontrappingFPToInt: "non-trapping-float-to-int-conversions",
    ReferenceTypes: "reference-types",
    RelaxedSIMD: "relaxed-SIMD",
    SIMD128: "fixed-width-SIMD",
    SignExt: "sign-extension-operations",
    TailCall: "tail-calls",
};

/** Binaryen's names for the features whose entries in MDN's data pass the test. */
export function featuresWhere({ webassembly }: CompatData, passes: (entry: Identifier) => boolean): string[] {
    const entries = Object.entries(FEATURES).filter(([, path]) => {
        const entry = path.split(".").reduce<Identifier | undefined>((parent, name) => parent?.[name], webassembly);
        if (!entry?.__compat) throw new Error(`MDN's data no longer has webassembly.${path}`);
        return passes(entry);
    });
    return entries.map(([name]) => name);
}

/** Its validator prints every instruction that it refuses, through the `console.error` that it finds as it loads. */
export async function quietBinaryen(): Promise<typeof import("binaryen").default> {
    const { error } = console;
    console.error = () => {};
    try {
        return (await import("binaryen")).default;
    } finally {
        console.error = error;
    }
}

/** The features beyond `allowed` without which the module is not valid. What it declares counts for nothing. */
export async function findUsedBeyond(allowed: string[], wasm: Uint8Array): Promise<string[]> {
    const { Features, readBinary } = await quietBinaryen();
    const bits = Object.entries(Features) as [string, number][];
    const union = (features: [string, number][]): number => features.reduce((all, [, bit]) => all | bit, 0);
    const module = readBinary(wasm);
    const isValidWith = (features: number): boolean => {
        module.setFeatures(features);
        return Boolean(module.validate());
    };
    try {
        if (isValidWith(union(bits.filter(([name]) => allowed.includes(name))))) return [];
        const others = bits.filter(([name]) => ![...allowed, "MVP", "All"].includes(name));
        const needed = others.filter(([name, bit]) => {
            // Binaryen takes the one to be a part of the other, and aborts if they disagree.
            const whole = name === "BulkMemoryOpt" ? Features.BulkMemory : 0;
            return !isValidWith(Features.All & ~bit & ~whole);
        });
        return needed.length > 0 ? needed.map(([name]) => FEATURES[name] ?? name) : ["an unknown feature"];
    } finally {
        module.dispose();
    }
}
