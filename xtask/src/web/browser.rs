//! Finds or installs the browsers that the page is tested in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::programs::{apt_install, on_path, require};

/// The names that `web/build/chromium.ts` looks for.
const NAMES: [&str; 5] = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
];

pub fn install(sh: &Shell) -> Result<()> {
    let named = sh.var_os("CHROMIUM").filter(|path| !path.is_empty());
    if let Some(path) = named.as_ref().map(Path::new) {
        ensure!(path.is_file(), "CHROMIUM is {}, which is not a file", path.display());
    }
    let has_browser = || named.is_some() || NAMES.into_iter().any(on_path);
    let fonts = cmd!(sh, "fc-list :lang=zh").quiet().ignore_stderr().read().unwrap_or_default();
    let needed = [
        ("chromium-headless-shell", !has_browser()),
        ("fonts-noto-cjk", fonts.is_empty()),
        ("espeak-ng", !on_path("espeak-ng")),
    ];
    // One at a time, since Ubuntu has no headless shell.
    for (package, is_missing) in needed {
        if is_missing
            && on_path("apt-get")
            && let Err(error) = apt_install(sh, &[package])
        {
            eprintln!("Could not install {package}: {error}");
        }
    }
    if !on_path("espeak-ng") {
        eprintln!(
            "The tests of the microphone need eSpeak NG for their words. Install it, and put espeak-ng on PATH."
        );
    }
    if has_browser() {
        return Ok(());
    }
    cmd!(sh, "node web/node_modules/@playwright/test/cli.js install chromium").run().context(
        "the page's tests need Chromium, and it could not be downloaded. Install Chromium or Chrome, and put it on PATH or set CHROMIUM to its path",
    )
}

/// WebKit and Firefox, with their drivers. Gives the folder of `geckodriver`, if it is not on `PATH`.
pub fn install_other_engines(sh: &Shell) -> Result<Option<PathBuf>> {
    let needed = [
        ("WebKitWebDriver", "webkit2gtk-driver"),
        ("xvfb-run", "xvfb"),
        ("xauth", "xauth"),
        ("firefox", "firefox-esr"),
    ];
    require(sh, &needed)?;
    if on_path("geckodriver") {
        return Ok(None);
    }
    let prefix = super::cache_folder("geckodriver")?;
    // Debian does not package it. Building it works anywhere, but takes minutes.
    if !prefix.join("bin/geckodriver").exists()
        && cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge geckodriver").run().is_err()
    {
        cmd!(sh, "cargo install --locked --root {prefix} geckodriver").run()?;
    }
    Ok(Some(prefix.join("bin")))
}
