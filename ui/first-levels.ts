/** The first download has the pictures of this many of Classic's levels. The others come with the rest of the page. */
export const FIRST_LEVELS = 6;
