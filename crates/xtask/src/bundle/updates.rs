//! What the desktop app's updates need of a bundle: the address and the key inside it, and a signature beside it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64ct::{Base64, Encoding};
use minisign_verify::{PublicKey, Signature};
use serde_json::{Value, json};
use xshell::Shell;

use super::output::VERSION;
use crate::setup;

const PRIVATE_KEY: &str = "TAURI_SIGNING_PRIVATE_KEY";
const PASSWORD: &str = "TAURI_SIGNING_PRIVATE_KEY_PASSWORD";

#[derive(Clone, Copy)]
pub struct Updates<'a> {
    pub address: &'a str,
    /// The public one.
    pub key: &'a str,
}

impl Updates<'_> {
    pub fn of_brand() -> Option<Self> {
        Some(Self { address: brand::UPDATES_ADDRESS?, key: brand::UPDATES_KEY? })
    }

    /// Adds the file that native/updates/source.rs reads to a bundle's configuration.
    pub fn ship(self, sh: &Shell, config: &mut Value) -> Result<()> {
        const FILE: &str = "dist/updates.json";
        config["bundle"]["resources"][FILE] = "updates.json".into();
        Ok(sh.write_file(FILE, json!({ "address": self.address, "key": self.key }).to_string())?)
    }

    /// Tries the private key, so that a wrong one is found before a long build. A release cannot do without.
    pub fn can_sign(self, sh: &Shell, is_release: bool) -> Result<bool> {
        if sh.var(PRIVATE_KEY).unwrap_or_default().is_empty() {
            ensure!(!is_release, "brand.json sets updates, so a release needs their private key in {PRIVATE_KEY}");
            println!("{PRIVATE_KEY} is not set, so these files cannot be published as updates.");
            return Ok(false);
        }
        let folder = sh.create_temp_dir()?;
        let trial = folder.path().join("trial");
        sh.write_file(&trial, VERSION)?;
        self.sign(sh, &trial).map(|()| true)
    }

    /// Writes FILE.sig. Any later change to the file spoils that, so Windows' and Apple's own signing must come first.
    pub fn sign(self, sh: &Shell, file: &Path) -> Result<()> {
        let signer = setup::npm_tool(sh, "tauri")?.args(["signer", "sign", "--app-version", VERSION]).arg(file);
        // With no password at all, it would prompt for one.
        let output = signer.env(PASSWORD, sh.var(PASSWORD).unwrap_or_default()).ignore_status().output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{PRIVATE_KEY} and {PASSWORD} could not sign:\n{log}");
        self.signature_of(sh, file)
            .with_context(|| format!("{PRIVATE_KEY} is not the pair of brand.json's updates.key"))?;
        Ok(())
    }

    /// What is in FILE.sig, if the app would accept it for this file and version.
    pub fn signature_of(self, sh: &Shell, file: &Path) -> Result<String> {
        let text = sh.read_file(file.with_added_extension("sig"))?;
        let signature = Signature::decode(&decode(&text)?)?;
        PublicKey::decode(&decode(self.key)?)?.verify(&sh.read_binary_file(file)?, &signature, false)?;
        let version = signature.trusted_comment().split('\t').find_map(|field| field.strip_prefix("version:"));
        ensure!(version == Some(VERSION), "it is not signed as version {VERSION}");
        Ok(text.trim().into())
    }
}

fn decode(base64: &str) -> Result<String> {
    Ok(String::from_utf8(Base64::decode_vec(base64.trim()).ok().context("it is not base64")?)?)
}

#[cfg(test)]
pub mod tests {
    use std::sync::Mutex;

    use xshell::TempDir;

    use super::*;

    /// A shell at the repository's root with a new private key, a folder to work in, and the public key.
    pub fn publisher() -> (Shell, TempDir, String) {
        let sh = Shell::new().unwrap();
        sh.change_dir("../..");
        let folder = sh.create_temp_dir().unwrap();
        let file = folder.path().join("key");
        // It may have to install the tool, which two tests must not do at once.
        static INSTALLING: Mutex<()> = Mutex::new(());
        let tauri = INSTALLING.lock().map(|_turn| setup::npm_tool(&sh, "tauri")).unwrap().unwrap();
        tauri.args(["signer", "generate", "--ci", "--password", "secret", "--write-keys"]).arg(&file).output().unwrap();
        sh.set_var(PRIVATE_KEY, sh.read_file(&file).unwrap());
        sh.set_var(PASSWORD, "secret");
        let key = sh.read_file(file.with_extension("pub")).unwrap();
        (sh, folder, key)
    }

    #[test]
    fn a_release_needs_the_private_key_that_matches_and_its_password() {
        let ((sh, _, key), (_, _, other_key)) = (publisher(), publisher());
        let refusal = |key| Updates { address: "", key }.can_sign(&sh, true).unwrap_err().to_string();
        let updates = Updates { address: "", key: &key };
        assert!(updates.can_sign(&sh, true).unwrap());
        assert!(refusal(&other_key).contains("is not the pair"));
        sh.set_var(PASSWORD, "");
        assert!(refusal(&key).contains("could not sign"));
        sh.set_var(PRIVATE_KEY, "");
        assert!(refusal(&key).contains("a release needs"));
        assert!(!updates.can_sign(&sh, false).unwrap());
    }
}
