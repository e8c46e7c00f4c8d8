/** A test's options for leaving it to `cargo xtask test --full`. */
export const SLOW = { tag: "@slow" };

/** For a test with several variations, of which `cargo xtask test` runs only some. */
export const slowUnless = (isEveryday) => (isEveryday ? {} : SLOW);
