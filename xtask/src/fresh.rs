//! Skips a step of the build when its inputs and its output are as they were when it last finished.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Shell;

/// Every step depends on the xtask's own code, and on the versions of the tools that it uses.
const RECIPE: [&str; 3] = ["xtask/src", "Cargo.lock", "web/package-lock.json"];

/// What is in `folder`, but for the names in `left_out`. A file that is added later is then an input too.
pub fn all_in(sh: &Shell, folder: impl AsRef<Path>, left_out: &[&str]) -> Result<Vec<PathBuf>> {
    let mut paths = sh.read_dir(folder)?;
    paths.retain(|path| !left_out.iter().any(|name| path.ends_with(name)));
    Ok(paths)
}

/// The files at and under `paths`.
pub fn files(sh: &Shell, paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths.iter().map(|path| sh.current_dir().join(path)) {
        if path.is_dir() {
            found.extend(files(sh, &sh.read_dir(path)?)?);
        } else if path.exists() {
            found.push(path);
        }
    }
    Ok(found)
}

/// A hash of their names and contents.
pub fn digest(sh: &Shell, paths: &[impl AsRef<Path>]) -> Result<String> {
    let each =
        files(sh, paths)?.into_iter().map(|file| Ok(hash((sh.read_binary_file(&file)?, file))));
    Ok(hash(each.collect::<Result<Vec<_>>>()?))
}

/// Has `build` make `output`, a file or a folder, unless it has been made from these `inputs`.
pub fn make(
    sh: &Shell,
    output: &Path,
    inputs: impl Hash,
    build: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let inputs = hash((inputs, digest(sh, &RECIPE)?));
    // The output is part of the stamp, so one that was cut short or overwritten is built again.
    let stamp = || anyhow::Ok(format!("{inputs} {}", digest(sh, &[output])?));
    let stamp_file = crate::target_dir(sh).join("stamps").join(hash(output));
    if sh.read_file(&stamp_file).ok() != Some(stamp()?) {
        sh.remove_path(output)?;
        build()?;
        sh.write_file(stamp_file, stamp()?)?;
    }
    Ok(())
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    /// Whether a step that copies `in/a` to `out/a` had to run.
    fn builds(sh: &Shell) -> Result<bool> {
        let mut built = false;
        make(sh, "out".as_ref(), digest(sh, &all_in(sh, "in", &["tests"])?)?, || {
            built = true;
            Ok(sh.write_file("out/a", sh.read_file("in/a")?)?)
        })?;
        assert_eq!(sh.read_dir("out")?.len(), 1);
        assert_eq!(sh.read_file("out/a")?, sh.read_file("in/a")?);
        Ok(built)
    }

    fn in_a_built_project(test: impl FnOnce(&Shell) -> Result<()>) -> Result<()> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        sh.change_dir(folder.path());
        sh.set_var("CARGO_TARGET_DIR", "target");
        sh.write_file("in/a", "first")?;
        assert!(builds(&sh)?);
        test(&sh)
    }

    #[test]
    fn a_change_to_an_input_the_recipe_or_the_output_builds_once() -> Result<()> {
        in_a_built_project(|sh| {
            for file in
                ["in/a", "in/deep/tests", "xtask/src/main.rs", "Cargo.lock", "out/a", "out/b"]
            {
                sh.write_file(file, file)?;
                assert_eq!([builds(sh)?, builds(sh)?], [true, false], "{file} written");
            }
            for path in ["in/deep", "out/a", "out", "target"] {
                sh.remove_path(path)?;
                assert_eq!([builds(sh)?, builds(sh)?], [true, false], "{path} removed");
            }
            Ok(())
        })
    }

    #[test]
    fn a_file_saved_unchanged_or_left_out_builds_nothing() -> Result<()> {
        in_a_built_project(|sh| {
            sh.write_file("in/a", "first")?;
            sh.write_file("in/tests/a", "new")?;
            assert!(!builds(sh)?);
            Ok(())
        })
    }

    #[test]
    fn a_build_that_stopped_half_way_is_not_kept_when_its_cause_is_undone() -> Result<()> {
        in_a_built_project(|sh| {
            let stopped = make(sh, "out".as_ref(), "other inputs", || {
                sh.write_file("out/a", "oth")?;
                bail!("interrupted")
            });
            assert!(stopped.is_err() && builds(sh)?);
            Ok(())
        })
    }
}
