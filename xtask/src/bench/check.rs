use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::Wait4;

use super::list::FORMATS;
use super::{Bench, at_least, at_most, medians};

pub fn run(bench: &Bench) -> Result<()> {
    println!(
        "a 23-ring list: MB a second; time a byte against a 20-ring one; memory against 3 × input + 16 MB"
    );
    let folder = bench.sh.create_temp_dir()?;
    let spoilt = [("zh-steps", Some("wrong at the end")), ("zh-steps", Some("wrong throughout"))];
    for (format, damage) in FORMATS.iter().map(|format| (*format, None)).chain(spoilt) {
        // The widest lists of 23 rings are past the limit on input, so they are cut to half.
        let part = if matches!(format, "text" | "jsonl") { " --take 2700000" } else { "" };
        let [small, large] = [20, 23].map(|rings| folder.path().join(rings.to_string()));
        for (rings, path) in [(20, &small), (23, &large)] {
            let mut solve = bench.rings(&format!("solve -n {rings} --format {format}{part}"));
            ensure!(
                solve.stdout(File::create(path)?).status()?.success(),
                "could not write the list"
            );
            match damage {
                Some("wrong throughout") => {
                    fs::write(path, fs::read_to_string(path)?.replace("第3环上", "第3环下"))?
                }
                Some(_) => {
                    let mut text = fs::read_to_string(path)?;
                    let last = text.rfind('下').unwrap_or_default();
                    text.replace_range(last..last + '下'.len_utf8(), "上");
                    fs::write(path, text)?
                }
                None => {}
            }
        }
        let [speed, growth, memory] = medians(3, || {
            let ((small_speed, _), (speed, memory)) =
                (check(bench, &small, 20)?, check(bench, &large, 23)?);
            Ok([speed, small_speed / speed, memory])
        })?;
        let name = damage.unwrap_or(format);
        println!(
            "  {name:16} {}  {}  {}",
            at_least(speed, 10.0),
            at_most(growth, 1.25),
            at_most(memory, 1.0)
        );
    }
    Ok(())
}

/// Megabytes a second, and peak memory as a share of what is allowed.
fn check(bench: &Bench, list: &Path, rings: usize) -> Result<(f64, f64)> {
    let megabytes = list.metadata()?.len() as f64 / 1e6;
    let started = Instant::now();
    let ended = bench
        .rings(&format!("check -n {rings}"))
        .arg(list)
        .stdout(Stdio::null())
        .spawn()?
        .wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(matches!(ended.status.code(), Some(0 | 1)), "the list was not judged");
    Ok((megabytes / seconds, ended.rusage.maxrss as f64 / 1e6 / (3.0 * megabytes + 16.0)))
}
