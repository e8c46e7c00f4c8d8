import type { Language, MissionView } from "../../base/bridge/types.ts";
import type { Wording } from "../../base/text/wording.ts";

type Ask = Pick<MissionView, "feat" | "target" | "isTotal" | "game" | "mode" | "isTogether">;

/** What a mission asks for, in one sentence. */
export function sentence(mission: Ask, language: Language, { feats, forms, within }: Wording): string {
    const { feat, target, isTotal } = mission;
    const [many, single = many] = feats[feat];
    const form = forms.indexOf(new Intl.PluralRules(language).select(target));
    return (target === 1 ? single : many)
        .replace(/\[(.*?)\]/g, (_, words: string) => words.split("|")[form] ?? "")
        .replace("#", target < 1000 ? String(target) : target.toLocaleString(language))
        .replace("~", isTotal || target === 1 ? "" : ` ${within[kindOfRun(mission)]}`);
}

function kindOfRun({ feat, game, mode, isTogether }: Ask): keyof Wording["within"] {
    if (game === "world" && feat === "score") return "life";
    if (game === "flap" && !isTogether) return "flight";
    return mode === "journey" || mode === "made" ? "stage" : "run";
}
