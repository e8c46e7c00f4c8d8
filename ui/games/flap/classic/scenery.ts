import { box, cloud, fill, type Strip } from "../strips.ts";

/** Along the quay: where each stands, and its width and height. */
const HOUSES = [
    [10, 76, 84],
    [86, 62, 116],
    [148, 80, 58],
    [330, 66, 88],
    [396, 84, 56],
    [560, 62, 58],
    [622, 72, 118],
    [694, 70, 82],
] as const;

/** A harbour town, far to near. They are painted in thousandths, because canvases draw tiny curves coarsely. */
export const HARBOUR: Strip[] = [
    {
        speed: 0.08,
        width: 1300,
        top: -760,
        bottom: -440,
        paint(pen, colour) {
            pen.globalAlpha = 0.7;
            fill(pen, colour("cloud"), cloud(170, -660, 34) + cloud(560, -490, 25) + cloud(1010, -600, 40));
        },
    },
    {
        speed: 0.05,
        width: 1000,
        top: -440,
        bottom: 0,
        paint(pen, colour) {
            fill(pen, colour("haze"), "M40-232q70-70 150-44t130 44zM420-232q60-50 150-52t190 52z");
            fill(pen, colour("sea"), "M0-234h1000V0H0z");
            const glints = [60, 250, 330, 480, 700, 820, 930].map((x, index) =>
                box(x, -220 + ((index * 37) % 90), 46, 4),
            );
            fill(pen, "#ffffff66", glints.join(""));
            // A lighthouse and two sails.
            fill(pen, colour("wall"), "M574-278l7-112h26l7 112zM372-212l2-62q30 30 34 62zM858-196l2-48q22 22 26 48z");
            fill(pen, colour("roof"), "M576-308l2-24h32l2 24zM579-354l1-20h28l1 20zM576-410l18-20 18 20z");
            fill(pen, colour("roof"), "M354-207h62l-10 13h-42zM846-192h46l-8 10h-30z");
            fill(pen, "#ffe070", box(583, -410, 22, 20));
        },
    },
    {
        speed: 0.3,
        width: 780,
        top: -230,
        bottom: 0,
        paint(pen, colour) {
            const roofs = "M0-84h50v-30l34-26 34 26v34h60v-24h56v-50l14-60 14 60v70h80v-26l40-28 40 28v30h90";
            fill(pen, colour("far"), `${roofs}v-34h20a40 40 0 0 1 80 0h20v38h70v-24h78V0H0z`);
        },
    },
    {
        speed: 0.6,
        width: 840,
        top: -190,
        bottom: 0,
        paint(pen, colour) {
            for (const [index, [x, width, height]] of HOUSES.entries()) {
                fill(pen, colour(`house-${index % 4}`), box(x, -height, width, height));
                fill(pen, colour("roof"), `M${x - 6} ${1 - height}l${width / 2 + 6}-36 ${width / 2 + 6} 36z`);
                for (let y = 14 - height; y < -24; y += 32) {
                    fill(pen, colour("lamp"), [0.3, 0.7].map((at) => box(x + at * width - 6, y, 12, 17)).join(""));
                }
            }
        },
    },
];

export const QUAY: Strip = {
    speed: 1,
    width: 400,
    top: 0,
    bottom: 140,
    paint(pen, colour) {
        fill(pen, colour("soil"), "M0 0h400v150H0z");
        const stones = [0, 1, 2].flatMap((row) =>
            [0, 1, 2, 3, 4].map((at) => box(100 * at - 50 * (row % 2), 34 + 36 * row, 94, 30)),
        );
        fill(pen, "#ffffff26", stones.join(""));
        fill(pen, "#00000026", "M0 22h400v8H0z");
        fill(pen, colour("wall"), "M0 0h400v22H0z");
        fill(pen, "#00000026", box(0, 0, 4, 22) + box(200, 0, 4, 22));
        fill(pen, "#8c2f45", "M0 0h400v3H0z");
    },
};
