import "./snow.css";

export { default as pictures } from "virtual:art/games/catch/lands/snow";
export { default as markup } from "./snow.html?raw";

export const props = ["🌲", "🛷", "⛄", "🦌", "🏔️"];
