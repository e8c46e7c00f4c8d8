//! The zip for Yandex Games, and the platform's rules for it.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const MOST_BYTES: usize = 100_000_000;

/// Zips `folder`, then reads the zip back and checks it.
pub fn write(folder: &Path, zip: &Path) -> Result<()> {
    let mut writer = ZipWriter::new(File::create(zip)?);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            writer.start_file(name, SimpleFileOptions::default())?;
            writer.write_all(&fs::read(entry.path())?)?;
        }
    }
    writer.finish()?;

    let breaches = breaches(&read(zip)?);
    if !breaches.is_empty() {
        fs::remove_file(zip)?;
    }
    ensure!(breaches.is_empty(), "Yandex Games would refuse the zip: {}", breaches.join("; "));
    println!("Wrote {}", zip.display());
    Ok(())
}

fn read(zip: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut archive = ZipArchive::new(File::open(zip)?)?;
    let count = archive.len();
    let read_one = |index| {
        let mut file = archive.by_index(index)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok((String::from_utf8_lossy(file.name_raw()).into_owned(), bytes))
    };
    (0..count).map(read_one).collect()
}

fn breaches(files: &[(String, Vec<u8>)]) -> Vec<String> {
    let mut breaches = Vec::new();
    if !files.iter().any(|(name, _)| name == "index.html") {
        breaches.push("index.html is not at its root".into());
    }
    if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MOST_BYTES {
        breaches.push("it unpacks to more than 100 MB".into());
    }
    for (name, bytes) in files {
        let text = String::from_utf8_lossy(bytes);
        let is_page = name.ends_with(".html");
        let rules = [
            (!name.chars().all(|letter| letter.is_ascii_graphic()), "has a space or a non-Latin letter in its name"),
            (name.rsplit('/').next() == Some("sdk.js"), "is the platform's to serve"),
            (hosts(&text).any(|host| host.contains("yandex.")), "holds an absolute Yandex URL"),
            (is_page && has_inline_script(&text), "has an inline script"),
            (is_page && ["=\"/", "=\"http"].iter().any(|start| text.contains(start)), "has a URL that is not relative"),
        ];
        breaches.extend(rules.iter().filter(|(is_broken, _)| *is_broken).map(|(_, rule)| format!("{name} {rule}")));
    }
    breaches
}

fn hosts(text: &str) -> impl Iterator<Item = &str> {
    text.split("//")
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c)).next())
}

fn has_inline_script(page: &str) -> bool {
    page.split("<script").skip(1).any(|rest| !rest.split('>').next().is_some_and(|tag| tag.contains(" src=")))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: (&str, &str) = ("index.html", r#"<script defer src="./a.js"></script>"#);

    fn zip(files: &[(&str, &str)]) -> Result<()> {
        let folder = tempfile::tempdir()?;
        for (name, text) in files {
            xshell::Shell::new()?.write_file(folder.path().join("web").join(name), text)?;
        }
        write(&folder.path().join("web"), &folder.path().join("game.zip"))
    }

    #[test]
    fn a_plain_game_passes() {
        zip(&[PAGE, ("assets/a.js", "load('/sdk.js')")]).unwrap();
    }

    #[test]
    fn each_breach_is_named() {
        for (files, complaint) in [
            (&[("game/index.html", "")][..], "not at its root"),
            (&[PAGE, ("a b.js", "")], "a space"),
            (&[PAGE, ("игра.js", "")], "non-Latin"),
            (&[PAGE, ("assets/sdk.js", "")], "the platform's"),
            (&[PAGE, ("a.js", "'https://sdk.games.s3.yandex.net/sdk.js'")], "Yandex URL"),
            (&[("index.html", "<script>go()</script>")], "inline script"),
            (&[("index.html", r#"<link href="/a.css">"#)], "not relative"),
        ] {
            assert!(zip(files).unwrap_err().to_string().contains(complaint), "{complaint}");
        }
        assert_eq!(breaches(&[("index.html".into(), vec![b' '; MOST_BYTES + 1])]), ["it unpacks to more than 100 MB"]);
    }
}
