//! Replacing files, each only once its new contents are whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// Linux follows no more.
const MOST_LINKS: usize = 40;

/// The new contents of a regular file. They have no name until [`finish`](Self::finish), so a
/// command that fails or is killed before then leaves nothing behind.
pub struct Draft {
    pub file: File,
    /// Past any symbolic links.
    path: PathBuf,
    old: Option<File>,
    /// Whether the draft can take the name with nothing lost. If not, it is copied into `old`.
    can_rename: bool,
}

impl Draft {
    pub fn new(path: &Path) -> io::Result<Self> {
        // Opening it refuses a read-only file, which renaming would not.
        let old = match File::options().write(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            old => Some(old?),
        };
        let path = links(path).last().unwrap_or_else(|| path.into());
        let (file, can_rename) = match (tempfile::tempfile_in(folder_of(&path)), &old) {
            (Ok(file), old) => {
                let can_rename = system::take_place_of(&file, old.as_ref()).unwrap_or(false);
                (file, can_rename)
            }
            (Err(error), Some(_)) if is_forbidden(&error) => (tempfile::tempfile()?, false),
            (Err(error), _) => return Err(error),
        };
        Ok(Self { file, path, old, can_rename })
    }

    pub fn finish(mut self) -> io::Result<()> {
        let is_new = self.old.is_none();
        // Or a power cut could leave neither, and some disks say only now that they are full.
        if !is_new {
            self.file.sync_data()?;
        }
        let _held = system::hold_signals()?;
        if self.can_rename {
            match self.rename() {
                Err(error) if !is_new && is_forbidden(&error) => {}
                renamed => return renamed,
            }
        }
        copy_into(&mut File::options().write(true).open(&self.path)?, &mut self.file)
    }

    fn rename(&mut self) -> io::Result<()> {
        let named = self.named()?;
        // Windows replaces no file that is open.
        self.old = None;
        Ok(named.persist(&self.path)?)
    }

    /// Only Linux can name a file that has none. Elsewhere it is copied.
    fn named(&mut self) -> io::Result<TempPath> {
        let (namer, folder) = (tempfile::Builder::new(), folder_of(&self.path));
        #[cfg(target_os = "linux")]
        if let Ok(linked) = namer.make_in(folder, |name| system::link(&self.file, name)) {
            return Ok(linked.into_temp_path());
        }
        let (mut copy, name) = namer.make_in(folder, |name| File::create_new(name))?.into_parts();
        system::take_place_of(&copy, self.old.as_ref())?;
        self.file.rewind()?;
        io::copy(&mut self.file, &mut copy)?;
        copy.sync_data()?;
        Ok(name)
    }
}

/// What a file may meet although it can be written: its folder is closed, or it is a mount point.
fn is_forbidden(error: &io::Error) -> bool {
    use ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
    matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem | ResourceBusy)
}

/// The part that needs more room goes first, since it can be taken back if the disk fills.
fn copy_into(old: &mut File, new: &mut File) -> io::Result<()> {
    let (old_length, length) = (old.metadata()?.len(), new.metadata()?.len());
    let mut copy = |old: &mut File, start: u64, end: u64| {
        new.seek(SeekFrom::Start(start))?;
        old.seek(SeekFrom::Start(start))?;
        io::copy(&mut new.take(end.saturating_sub(start)), old)
    };
    if let Err(error) = copy(old, old_length, length) {
        return old.set_len(old_length).and(Err(error));
    }
    copy(old, 0, old_length)?;
    old.set_len(length)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// `path`, and where each symbolic link leads in turn. The last need not exist.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), next).take(MOST_LINKS + 1)
}

/// Whether `path` is a pipe, a device, or a name such as `/dev/stdout` for something already open.
/// Those are written to, and never replaced.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor = |link: PathBuf| {
        let folder = folder_of(&link).canonicalize().unwrap_or_default();
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
    };
    fs::metadata(path).is_ok_and(|about| !about.is_file()) || links(path).any(is_descriptor)
}

/// Writes `files` into `folder` and removes `stale` from it, or else changes nothing.
/// An error comes with the path that it is about.
pub fn all_or_nothing(
    folder: &Path,
    files: &[(&str, &[u8])],
    stale: &[String],
) -> Result<(), (PathBuf, io::Error)> {
    let about = |path: &Path| {
        let path = path.to_owned();
        move |error| (path, error)
    };
    let _held = system::hold_signals().map_err(about(folder))?;
    // Dropping this takes back each change so far.
    let mut undo = Undo::default();

    let missing = folder.ancestors().take_while(|above| !above.exists());
    undo.0.extend(missing.map(|made| Change::Folder(made.into())));
    undo.0.reverse();
    fs::create_dir_all(folder).map_err(about(folder))?;

    let mut drafts = Vec::new();
    for &(name, bytes) in files {
        let path = folder.join(name);
        drafts.push(draft_and_way_back(&path, bytes).map_err(about(&path))?);
    }
    for (draft, change) in drafts {
        let failed = about(&draft.path);
        draft.finish().map_err(failed)?;
        undo.0.push(change);
    }
    for path in stale.iter().map(|name| folder.join(name)) {
        let aside = tempfile::Builder::new().make_in(folder, |aside| fs::rename(&path, aside));
        let aside = aside.map_err(about(&path))?.into_temp_path();
        undo.0.push(Change::Removed(path, aside));
    }
    undo.0.clear();
    Ok(())
}

fn draft_and_way_back(path: &Path, bytes: &[u8]) -> io::Result<(Draft, Change)> {
    let holding = |mut bytes: &[u8]| {
        let mut draft = Draft::new(path)?;
        io::copy(&mut bytes, &mut draft.file)?;
        // All are on the disk before any is named, so that they change within a moment.
        draft.file.sync_data().map(|()| draft)
    };
    let draft = holding(bytes)?;
    let change = match draft.old {
        Some(_) => Change::Replaced(holding(&fs::read(path)?)?),
        None => Change::Made(draft.path.clone()),
    };
    Ok((draft, change))
}

enum Change {
    Folder(PathBuf),
    Made(PathBuf),
    /// With what the file held.
    Replaced(Draft),
    /// With where the file waits.
    Removed(PathBuf, TempPath),
}

#[derive(Default)]
struct Undo(Vec<Change>);

impl Drop for Undo {
    fn drop(&mut self) {
        for change in self.0.drain(..).rev() {
            // The error that led here is the one to tell.
            let _ = match change {
                Change::Folder(path) => fs::remove_dir(path),
                Change::Made(path) => fs::remove_file(path),
                Change::Replaced(old) => old.finish(),
                Change::Removed(path, aside) => aside.persist(path).map_err(Into::into),
            };
        }
    }
}

#[cfg(unix)]
mod system {
    use std::fs::{File, Permissions};
    use std::io;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    use nix::sys::signal::{SigSet, SigmaskHow};
    use xattr::FileExt;

    /// Ctrl-C and its like take effect when this is dropped.
    pub struct HeldSignals(SigSet);

    pub fn hold_signals() -> io::Result<HeldSignals> {
        Ok(HeldSignals(SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?))
    }

    impl Drop for HeldSignals {
        fn drop(&mut self) {
            let _ = self.0.thread_set_mask();
        }
    }

    /// Gives `new` the owner, permissions and attributes of `old`. False if `old` has other names.
    pub fn take_place_of(new: &File, old: Option<&File>) -> io::Result<bool> {
        let Some(old) = old else { return Ok(true) };
        let about = old.metadata()?;
        fchown(new, Some(about.uid()), Some(about.gid()))?;
        // Access control lists are among these, and the folder may have given `new` one.
        for name in [old, new].iter().flat_map(|file| file.list_xattr()).flatten() {
            match old.get_xattr(&name)? {
                value if value == new.get_xattr(&name)? => {}
                Some(value) => new.set_xattr(&name, &value)?,
                None => new.remove_xattr(&name)?,
            }
        }
        new.set_permissions(Permissions::from_mode(about.mode()))?;
        Ok(about.nlink() == 1)
    }

    #[cfg(target_os = "linux")]
    pub fn link(file: &File, name: &std::path::Path) -> io::Result<()> {
        use rustix::fs::{AtFlags, CWD, linkat};
        let open = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
        Ok(linkat(CWD, open, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(unix))]
mod system {
    use std::fs::File;
    use std::io;

    pub struct HeldSignals;

    pub fn hold_signals() -> io::Result<HeldSignals> {
        Ok(HeldSignals)
    }

    pub fn take_place_of(_new: &File, _old: Option<&File>) -> io::Result<bool> {
        Ok(true)
    }
}
