import "./beach.css";

export { default as pictures } from "virtual:art/games/catch/lands/beach";
export { default as markup } from "./beach.html?raw";

export const props = ["🌴", "⛱️", "🐚", "🏖️", "⚓"];
