import "./snow.css";

export { default as pictures } from "virtual:art/catch/lands/snow";
export { default as markup } from "./snow.html?raw";

export const props = ["🌲", "🛷", "⛄", "🦌", "🏔️"];
