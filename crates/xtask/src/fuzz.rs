use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;
use xshell::{Shell, cmd};

use crate::setup;
use crate::toolchain::target_dir;

#[derive(Args)]
pub struct Options {
    /// From the list in crates/fuzz/src/lib.rs. With none named, all of them.
    decoders: Vec<String>,
    /// For each.
    #[arg(long, default_value_t = 600)]
    seconds: u32,
}

impl Options {
    pub const BRIEF: Self = Self { decoders: Vec::new(), seconds: 30 };
}

/// libFuzzer, with overflow checks. The code is safe Rust, so it needs no sanitizer, and so no nightly compiler.
pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let (fuzz, folder) = (setup::cargo_tool(sh, "cargo-fuzz", "^0.13")?, target_dir(sh).join("fuzz"));
    let build = ["--sanitizer=none", "--debug-assertions", "--features=libfuzzer", "--fuzz-dir=crates/fuzz"];
    // Coverage counters do not survive link-time optimisation, and a backtrace needs its names.
    let profile = [("LTO", "false"), ("STRIP", "false"), ("OPT_LEVEL", "3")];
    let profile = profile.map(|(name, value)| (format!("CARGO_PROFILE_RELEASE_{name}"), value));
    let fuzzer = |corpus: &Path| {
        let command = cmd!(sh, "{fuzz} run {build...} --target-dir {folder} decoders {corpus}");
        command.envs(profile.clone()).env("CORPUS", corpus)
    };

    let listed = fuzzer(&sh.create_dir(folder.join("corpus"))?).env_remove("DECODER").read()?;
    let known = Vec::from_iter(listed.lines().map(String::from));
    ensure!(!known.is_empty(), "the fuzzer lists no decoder");
    if let Some(unknown) = options.decoders.iter().find(|name| !known.contains(name)) {
        bail!("there is no decoder {unknown}: choose from {}", known.join(", "));
    }
    for decoder in if options.decoders.is_empty() { &known } else { &options.decoders } {
        let limits = [format!("-max_total_time={}", options.seconds), "-timeout=10".into(), "-verbosity=0".into()];
        let found = format!("-artifact_prefix={}-", folder.join(decoder).display());
        let command = fuzzer(&sh.create_dir(folder.join("corpus").join(decoder))?).env("DECODER", decoder);
        command.arg("--").args(limits).args([&found, "-print_final_stats=1"]).run()?;
    }
    Ok(())
}
