/** To a hundredth. The browser writes and reads every digit of a keyframe, and most numbers have seventeen. */
export function brief(value: number): number {
    return Math.round(value * 100) / 100;
}

/** `x` and `y` are in field units, and `scale` is in CSS pixels per unit. */
export function translation(x: number, y: number, scale: number): string {
    return `translate(${brief(x * scale)}px,${brief(y * scale)}px)`;
}
