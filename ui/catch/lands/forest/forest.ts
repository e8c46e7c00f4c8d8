import "./forest.css";

export { default as pictures } from "virtual:art/catch/lands/forest";
export { default as markup } from "./forest.html?raw";

export const props = ["🌲", "🍄", "🌿", "⛺", "🦊"];
