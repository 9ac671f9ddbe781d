//! The browser app.

pub mod browser;
mod toolchain;
mod wasm;

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::notices;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Builds the WebAssembly that the TypeScript imports.
pub fn prepare(sh: &Shell, quick: bool) -> Result<()> {
    let modified =
        |path| sh.current_dir().join(path).metadata().and_then(|about| about.modified()).ok();
    if modified("web/node_modules/.package-lock.json") < modified("web/package-lock.json") {
        eprintln!("Installing the page's npm packages");
        cmd!(sh, "{NPM} ci --prefix web")
            .run()
            .context("the page needs Node.js 20.19 or later, with npm")?;
    }
    wasm::build(sh, quick)
}

pub fn build(sh: &Shell) -> Result<()> {
    prepare(sh, false)?;
    script(sh, "build")?;
    let mut libraries = notices::crates(sh, "jiulianhuan-wasm", toolchain::TARGET)?;
    libraries.extend(notices::npm_packages(sh)?);
    notices::write(sh, &libraries, "web/dist".as_ref())
}

pub fn serve(sh: &Shell) -> Result<()> {
    build(sh)?;
    script(sh, "serve")
}

/// Takes the main journeys through WebKit and Firefox, on the site as it was last built.
pub fn test_other_engines(sh: &Shell) -> Result<()> {
    let drivers = browser::install_other_engines(sh)?;
    let _path = sh.push_env("PATH", toolchain::path_with(drivers.as_deref())?);
    script(sh, "engines")
}

/// Where a tool that the system lacks is installed.
fn cache_folder(tool: &str) -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("there is no cache folder")?.join("jiulianhuan").join(tool))
}

/// Runs one of the scripts in `web/package.json`.
pub fn script(sh: &Shell, name: &str) -> Result<()> {
    Ok(cmd!(sh, "{NPM} run --prefix web {name}").run()?)
}
