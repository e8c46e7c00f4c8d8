import "./beach.css";

export { default as pictures } from "virtual:art/catch/lands/beach";
export { default as markup } from "./beach.html?raw";

export const props = ["🌴", "⛱️", "🐚", "🏖️", "⚓"];
