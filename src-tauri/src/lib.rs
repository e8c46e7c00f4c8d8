//! The shell that the feature flag picks: the Tauri app in `native`, or the wasm exports of the crate `web`.

#[cfg(feature = "native")]
pub mod native;

#[cfg(all(feature = "web", target_family = "wasm"))]
pub use web::*;
