use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell, target: &str, seconds: &str) -> Result<()> {
    if cmd!(sh, "cargo fuzz --version").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        eprintln!("Installing cargo-fuzz");
        cmd!(sh, "cargo install --locked cargo-fuzz").run()?;
    }
    let (corpus, seeds) = (format!("fuzz/corpus/{target}"), format!("fuzz/seeds/{target}"));
    sh.create_dir(&corpus)?;
    // There is no unsafe code for a sanitizer to watch, and without one stable Rust will do.
    let options = ["-timeout=10", "-max_len=1024", &format!("-max_total_time={seconds}")];
    Ok(cmd!(sh, "cargo fuzz run --sanitizer none --debug-assertions {target} {corpus} {seeds} -- {options...}").run()?)
}
