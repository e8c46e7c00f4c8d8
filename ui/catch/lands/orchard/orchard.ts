export { default as pictures } from "virtual:art/catch/lands/orchard";

export const props = ["🌳", "🌼", "🐑", "🌾", "🏡"];
