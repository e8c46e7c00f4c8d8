export { default as pictures } from "virtual:art/games/catch/lands/orchard";

export const props = ["🌳", "🌼", "🐑", "🌾", "🏡"];
