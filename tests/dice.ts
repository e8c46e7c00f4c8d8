/** The same numbers from 0 to 1 for the same seed, by Park and Miller's generator. */
export function dice(seed) {
    let state = seed;
    const roll = () => {
        state = (state * 48271) % 0x7fffffff;
        return state / 0x7fffffff;
    };
    return { roll, pick: (options) => options[Math.floor(roll() * options.length)] };
}
