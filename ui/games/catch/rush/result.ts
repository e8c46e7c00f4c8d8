import type { RushResult } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { formatNumber, formatPercent, type Phrase, phrase } from "../../../base/text/text.ts";

function row(name: Phrase, value: number, text: string): HTMLElement {
    const element = create("p", "", phrase(name), create("b", "", text));
    Object.assign(element.dataset, { figure: name, value });
    return element;
}

/** Rush's part of the result card: the grade as a medal, and what made it. */
export function gradeCard({ grade, nextGrade, longestCombo, accuracy }: RushResult): HTMLElement {
    const medal = create("p", "grade", phrase("grade", "unseen"), create("b", "outlined", grade));
    medal.dataset.grade = grade;
    const rows = [
        row("longestCombo", longestCombo, String(longestCombo)),
        row("accuracy", accuracy, formatPercent(accuracy)),
    ];
    if (nextGrade) rows.push(row("nextGrade", nextGrade[1], `${nextGrade[0]} · ${formatNumber(nextGrade[1])}`));
    return create("div", "graded", medal, create("div", "", ...rows));
}
