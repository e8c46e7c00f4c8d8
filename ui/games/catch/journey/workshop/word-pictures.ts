import pictures from "virtual:art/games/catch/journey/workshop";
import { addPictures } from "../../../../base/art/pictures.ts";

/** A picture of each word of a name, for a player who does not read. */
export const ADJECTIVE_EMOJI = "😄 ☀️ 🌬️ ❄️ ⭐ 👻 😴 🤪 ⚡ 🐜 🐘 🥇 🪄 🔑 🐯 🦁 🍬 ✨ 🧸 🏀 💫 🦊 🍀 👑".split(" ");
export const NOUN_EMOJI = "🌻 🏖️ 🍳 🌲 ⛰️ 🪐 🏝️ 🏰 🛶 🦜 🦇 🧺 🎉 🥁 🌩️ 🏁 💃 🎪 🌈 🧩 💤 🍰 💎 🧭".split(" ");

addPictures(pictures);
