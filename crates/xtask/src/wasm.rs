use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

use crate::setup;
use crate::toolchain::Toolchain;

pub const TARGET: &str = "wasm32-unknown-unknown";
pub const WEB_FEATURE: [&str; 3] = ["--no-default-features", "--features", "web"];

const OUT: &str = "dist/engine";

/// Compiles the web shell into dist/engine/, with its JavaScript glue and types.
pub fn build(sh: &Shell) -> Result<()> {
    let cargo = Toolchain::for_target(sh, TARGET)?.cargo(sh, "rustc");
    cargo.args(["--lib", "--crate-type", "cdylib", "--profile", "web"]).args(WEB_FEATURE).run()?;

    let compiled = Toolchain::target_dir(sh).join(TARGET).join("web/shell.wasm");
    let out = sh.current_dir().join(OUT);
    let (optimised, done) = (out.join("engine_bg.wasm"), out.join(".built"));
    if done.metadata().and_then(|done| Ok(done.modified()? >= compiled.metadata()?.modified()?)).unwrap_or(false) {
        return Ok(());
    }

    let mut bindgen = Bindgen::new();
    bindgen.input_path(&compiled).out_name("engine").typescript(true).omit_default_module_path(true);
    bindgen.web(true)?.generate(&out)?;
    setup::npm_tool(sh, "wasm-opt")?
        // Laying out the branches afresh makes them shorter. The lowest kilobyte is the far end of a 1 MB stack.
        .args(["-Oz", "--flatten", "--rereloop", "--low-memory-unused", "-Oz", "-Oz"])
        // Functions with like names have like code, and gzip does better when they lie together.
        .args(["--reorder-functions-by-name", "--strip-debug", "--strip-producers"])
        // A browser compiles each function when it is first called, so merging them would slow the start.
        .arg("--one-caller-inline-max-function-size=40")
        .arg(&optimised)
        .arg("-o")
        .arg(&optimised)
        .run()?;
    Ok(sh.write_file(done, "")?)
}
