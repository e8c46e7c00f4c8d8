import "./space.css";

export { default as pictures } from "virtual:art/games/catch/lands/space";
export { default as markup } from "./space.html?raw";

export const props = ["🪨", "📡", "🚩", "🔭", "🌋"];
