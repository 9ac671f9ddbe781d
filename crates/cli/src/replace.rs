//! Replacing files, each only once its new contents are whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atomic_write_file::AtomicWriteFile;
use signal_hook::consts::{SIGINT, SIGTERM};

/// Linux follows no more.
const MOST_LINKS: usize = 40;

/// The new contents of a regular file, which is untouched until [`finish`](Self::finish).
pub enum Draft {
    Renamed(AtomicWriteFile),
    /// For a file that must stay the same file: it has other names, or its folder is closed.
    Copied {
        new: File,
        old: File,
    },
}

impl Draft {
    pub fn new(path: &Path) -> io::Result<Self> {
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        // Opening it refuses a read-only file, which renaming would not.
        let old = match File::options().write(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound && !names_folder => None,
            old => Some(old?),
        };
        let renamed = AtomicWriteFile::open(links(path).last().unwrap_or_default());
        match old {
            Some(old) if renamed.is_err() || is_shared(&old, &renamed) => {
                Ok(Self::Copied { new: tempfile::tempfile()?, old })
            }
            _ => renamed.map(Self::Renamed),
        }
    }

    pub fn file(&self) -> &File {
        match self {
            Self::Renamed(new) => new.as_file(),
            Self::Copied { new, .. } => new,
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::Renamed(new) => new.commit(),
            Self::Copied { new, old } => finish_despite_ctrl_c().and(copy_into(&old, &new)),
        }
    }
}

/// Whether renaming `new` over `old` would part it from its other names, or from its owner.
#[cfg(unix)]
fn is_shared(old: &File, new: &io::Result<AtomicWriteFile>) -> bool {
    use std::os::unix::fs::MetadataExt;
    let about = |file: &File| file.metadata().ok().map(|it| (it.uid(), it.gid(), it.nlink() > 1));
    about(old) != new.as_ref().ok().and_then(|new| about(new))
}

#[cfg(not(unix))]
fn is_shared(_: &File, _: &io::Result<AtomicWriteFile>) -> bool {
    false
}

/// For a command's last step, which must not be left half done.
fn finish_despite_ctrl_c() -> io::Result<()> {
    let ignore = |signal| signal_hook::flag::register(signal, Arc::default()).map(drop);
    ignore(SIGINT).and(ignore(SIGTERM))
}

/// The part that needs more room goes first, since it can be taken back if the disk fills.
fn copy_into(mut old: &File, mut new: &File) -> io::Result<()> {
    let (old_length, length) = (old.metadata()?.len(), new.metadata()?.len());
    let mut copy = move |start: u64, end: u64| {
        new.seek(SeekFrom::Start(start))?;
        old.seek(SeekFrom::Start(start))?;
        io::copy(&mut new.take(end.saturating_sub(start)), &mut old)
    };
    if let Err(error) = copy(old_length, length) {
        return old.set_len(old_length).and(Err(error));
    }
    copy(0, old_length)?;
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

/// A file and what it is to hold, or `None` if it is to go.
pub type Change<'a> = (PathBuf, Option<&'a [u8]>);

/// Makes all the changes or none. An error comes with the file that it is about.
pub fn all_or_nothing<'a>(changes: &'a [Change]) -> Result<(), (&'a Path, io::Error)> {
    let draft = |path: &Path, bytes: Option<&[u8]>| {
        let holding =
            |bytes| Draft::new(path).and_then(|it| it.file().write_all(bytes).map(|()| it));
        bytes.map(holding).transpose()
    };
    let make =
        |path, draft: Option<Draft>| draft.map_or_else(|| fs::remove_file(path), Draft::finish);
    let mut steps = Vec::new();
    for (path, bytes) in changes {
        let way_back = draft(path, fs::read(path).ok().as_deref());
        let both = draft(path, *bytes).and_then(|new| Ok((path, new, way_back?)));
        steps.push(both.map_err(|error| (&**path, error))?);
    }
    let mut made = Vec::new();
    for (path, new, way_back) in steps {
        if let Err(error) = finish_despite_ctrl_c().and_then(|()| make(path, new)) {
            // The error that led here is the one to tell.
            made.into_iter().for_each(|(path, old)| drop(make(path, old)));
            return Err((path, error));
        }
        made.push((path, way_back));
    }
    Ok(())
}
