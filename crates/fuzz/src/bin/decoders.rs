//! Run by `cargo xtask fuzz`, which names a decoder in `DECODER` and a folder for its samples in `CORPUS`. Given no
//! decoder, it lists them.
#![no_main]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, process};

use fuzz::{DECODERS, Decoder};

static DECODER: LazyLock<&Decoder> = LazyLock::new(|| {
    let Ok(name) = env::var("DECODER") else {
        DECODERS.iter().for_each(|decoder| println!("{}", decoder.name));
        process::exit(0)
    };
    DECODERS.iter().find(|decoder| decoder.name == name).expect("DECODER names a decoder")
});

libfuzzer_sys::fuzz_target!(
    init: {
        let samples = (DECODER.samples)();
        let corpus = env::var("CORPUS").expect("CORPUS names a folder");
        for (number, sample) in samples.into_iter().enumerate() {
            fs::write(Path::new(&corpus).join(format!("sample-{number}")), sample).expect("the folder is writable");
        }
    },
    |bytes: &[u8]| {
        (DECODER.exercise)(bytes);
    }
);
