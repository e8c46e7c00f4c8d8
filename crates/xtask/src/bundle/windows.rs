//! Signing for Windows with a key that is in a token or a cloud service, through its vendor's tool.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use xshell::Shell;

const VARIABLE: &str = "WINDOWS_SIGN_COMMAND";

/// For Tauri's `signCommand`, which it runs on the program and then on the msi.
pub fn sign_command(sh: &Shell) -> Result<Option<Value>> {
    let text = sh.var(VARIABLE).unwrap_or_default();
    (cfg!(windows) && !text.trim().is_empty()).then(|| parse(&text)).transpose()
}

/// Words with spaces between, or a JSON list of them if one has a space inside. It may hold a secret, so no error
/// repeats it.
fn parse(text: &str) -> Result<Value> {
    let words: Vec<String> = if text.trim_start().starts_with('[') {
        serde_json::from_str(text).ok().with_context(|| format!("{VARIABLE} is not a JSON list of strings"))?
    } else {
        ensure!(!text.contains(['"', '\'']), "no shell reads {VARIABLE}: in place of quotes, make it a JSON list");
        text.split_whitespace().map(String::from).collect()
    };
    let command = words.split_first().filter(|(_, arguments)| arguments.iter().any(|word| word == "%1"));
    let (program, arguments) =
        command.with_context(|| format!("{VARIABLE} needs the word %1, for the file to sign"))?;
    Ok(json!({ "cmd": program, "args": arguments }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_words_or_a_list_and_has_a_place_for_the_file() {
        assert_eq!(parse(" sign  -a me %1\n").unwrap(), json!({ "cmd": "sign", "args": ["-a", "me", "%1"] }));
        let spaced = json!({ "cmd": r"C:\My Tools\sign.exe", "args": ["%1"] });
        assert_eq!(parse(r#"["C:\\My Tools\\sign.exe", "%1"]"#).unwrap(), spaced);
        for mistake in ["sign", "%1", "sign -d \"Emoji Arcade\" %1", "[]", "[\"sign\", %1]"] {
            assert!(parse(mistake).is_err(), "{mistake}");
        }
    }
}
