fn main() {
    // With no file named, a change to any, the page's too, would compile the wasm again.
    println!("cargo::rerun-if-changed=src-tauri/build.rs");
    #[cfg(feature = "native")]
    {
        // The page is built by `cargo xtask`. An empty folder lets plain `cargo check` and `cargo test` work without it.
        std::fs::create_dir_all("dist/app").expect("the checkout is writable");
        println!("cargo::rerun-if-changed=dist/app");
        tauri_build::build();
    }
}
