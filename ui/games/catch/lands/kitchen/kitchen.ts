import "./kitchen.css";

export { default as pictures } from "virtual:art/games/catch/lands/kitchen";
export { default as markup } from "./kitchen.html?raw";

export const props = ["🫖", "🥄", "🧂", "🥣", "🪴"];
