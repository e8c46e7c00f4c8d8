/** By player, and by seat in World. They differ in lightness too, so that colour-blind eyes can tell them apart. */
export const PLAYER_COLOURS = ["#189a42", "#ff74b8", "#ffa51f", "#3366ff"];
