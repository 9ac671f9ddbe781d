//! Finds or installs a Rust that can build WebAssembly.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has the WebAssembly standard library for only some versions.
const CONDA_RUST: &str = "1.96.0";

/// The folder of a `cargo` to use in place of the usual one, if that lacks the target.
pub fn find(sh: &Shell) -> Result<Option<PathBuf>> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {TARGET}").quiet().read()?;
    if Path::new(&libraries).exists() {
        return Ok(None);
    }
    let prefix = super::cache_folder("rust-wasm")?;
    if prefix.join("lib/rustlib").join(TARGET).exists() {
        return Ok(Some(prefix.join("bin")));
    }
    eprintln!("Installing Rust's WebAssembly target");
    if cmd!(sh, "rustup target add {TARGET}").run().is_ok() {
        return Ok(None);
    }
    let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
    if cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge {packages...}").run().is_err() {
        bail!(
            "Rust's {TARGET} target is missing. Install rustup or micromamba, or your system's package for that target"
        );
    }
    Ok(Some(prefix.join("bin")))
}

/// `PATH` with `folder` in front.
pub fn path_with(folder: Option<&Path>) -> Result<OsString> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    Ok(std::env::join_paths(
        folder.map(Path::to_owned).into_iter().chain(std::env::split_paths(&path)),
    )?)
}
