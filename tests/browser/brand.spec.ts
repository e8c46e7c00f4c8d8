import { BRAND, findBrandFaults } from "../../tools/brand.ts";
import { expect, test } from "./arcade.ts";

test("the build's check takes a publisher's own brand, and names each mistake in one", () => {
    const faults = (changes) => findBrandFaults(".", { ...BRAND, ...changes });
    const own = { name: { en: "Pip & Co" }, site: "https://example.org/pip/", firstMode: "flap-trek" };
    expect(faults({ ...own, publisher: "Pip Ltd", contact: "pip@example.org" })).toEqual([]);
    const keyFile = (length) => btoa(`untrusted comment: a key\n${btoa("Ed".padEnd(length, "k"))}\n`);
    const updates = { address: "https://example.org/latest.json", key: keyFile(42) };
    expect(faults({ updates })).toEqual([]);
    for (const [key, ...mistakes] of [
        ["name", "Pip", { ru: "Пип" }, { en: "" }, { en: "<b>" }, { en: "x".repeat(21) }, { en: "Pip", xx: "Pip" }],
        ["site", "example.org", "http://example.org/", "https://example.org", "https://example.org/?a=/"],
        ["firstMode", "flap", "flap-rush", "catch-duel", "catch/rush", null],
        ["icon", "icons/icon.png", "icons/none.svg", "ui/base/art/stars.svg"],
        ["contact", "pip"],
        ["updates", updates.address, {}, { address: updates.address }, { ...updates, key: null }],
        [
            "updates",
            ...["http://example.org/a", "https://example.org/{{arch}}"].map((address) => ({ ...updates, address })),
        ],
        [
            "updates",
            ...["", "a.pub", keyFile(41), keyFile(158), `${updates.key}\n`].map((key) => ({ ...updates, key })),
        ],
        ["sight", null],
    ])
        for (const mistake of mistakes) expect(faults({ [key]: mistake })[0]).toMatch(new RegExp(`^${key}`));
});
