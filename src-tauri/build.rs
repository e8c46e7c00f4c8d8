fn main() {
    #[cfg(feature = "native")]
    {
        // The page is built by `cargo xtask`. An empty folder lets plain `cargo check` and `cargo test` work without it.
        std::fs::create_dir_all("dist/app").expect("the checkout is writable");
        println!("cargo::rerun-if-changed=dist/app");
        tauri_build::build();
    }
}
