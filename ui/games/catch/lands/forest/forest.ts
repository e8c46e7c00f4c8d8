import "./forest.css";

export { default as pictures } from "virtual:art/games/catch/lands/forest";
export { default as markup } from "./forest.html?raw";

export const props = ["🌲", "🍄", "🌿", "⛺", "🦊"];
