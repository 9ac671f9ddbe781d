//! The terminal's games, in one file in the user's data folder. The page's Restore reads it too.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use fd_lock::RwLock;
use jiulianhuan_app::game::Game;
use jiulianhuan_app::store::{self, Backup, Change, Envelope, Saved, Storage, Unreadable};
use jiulianhuan_app::{Messages, say};
use serde_json::value::RawValue;
use tempfile::NamedTempFile;

#[derive(Default)]
pub struct SaveFile {
    /// The file as it was last read or written.
    bytes: RefCell<Vec<u8>>,
    /// What is in it. `None` while it can be neither read nor moved aside, and must not be overwritten.
    contents: RefCell<Option<Backup>>,
    unsaved: RefCell<Option<String>>,
    trouble: RefCell<Option<Trouble>>,
}

enum Trouble {
    Unsaved(io::Error),
    KeptAside(PathBuf, Unreadable),
}

fn folder() -> io::Result<PathBuf> {
    Ok(dirs::data_local_dir().ok_or(io::ErrorKind::NotFound)?.join("jiulianhuan"))
}

fn path() -> io::Result<PathBuf> {
    Ok(folder()?.join("game.json"))
}

fn contents(bytes: &[u8]) -> Result<Backup, Unreadable> {
    let text = std::str::from_utf8(bytes).map_err(|_| Unreadable::Damaged)?;
    let envelope = Envelope::read(text).map_err(|_| Unreadable::Damaged)?;
    if envelope.format() != Some(Game::FORMAT) {
        return envelope.open();
    }
    // Older versions had one save for all games.
    let save = RawValue::from_string(text.trim_start_matches('\u{FEFF}').into());
    Ok(Backup { saves: [(Game::FORMAT.into(), save.map_err(|_| Unreadable::Damaged)?)].into() })
}

impl SaveFile {
    /// What the player has to be told.
    pub fn trouble(&self, m: &Messages) -> Option<String> {
        let shown = |path: &PathBuf| path.display().to_string();
        Some(match self.trouble.borrow().as_ref()? {
            Trouble::Unsaved(error) => {
                let path = shown(&path().unwrap_or_default());
                say!(m, "play-unsaved", path = path, reason = error.to_string())
            }
            Trouble::KeptAside(path, Unreadable::Damaged) => {
                say!(m, "play-save-damaged", path = shown(path))
            }
            Trouble::KeptAside(path, Unreadable::Newer) => {
                say!(m, "play-save-newer", path = shown(path))
            }
        })
    }

    /// Reads the file and does `work`, while the games in other terminals wait their turn.
    pub fn in_turn<T>(&self, work: impl FnOnce() -> T) -> T {
        let lock = folder().and_then(|folder| {
            fs::create_dir_all(&folder)?;
            File::create(folder.join("game.lock"))
        });
        // Where the lock cannot be made, neither can the save, and that is reported.
        let mut lock = lock.map(RwLock::new);
        let _turn = lock.as_mut().map(RwLock::write);
        if self.succeeds(self.read_file()).is_none() {
            self.contents.replace(None);
        }
        work()
    }

    fn succeeds<T>(&self, done: io::Result<T>) -> Option<T> {
        done.map_err(|error| self.trouble.replace(Some(Trouble::Unsaved(error)))).ok()
    }

    fn read_file(&self) -> io::Result<()> {
        let bytes = match fs::read(path()?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        if self.contents.borrow().is_some() && bytes == *self.bytes.borrow() {
            return Ok(());
        }
        let read = if bytes.is_empty() { Ok(Backup::default()) } else { contents(&bytes) };
        self.bytes.replace(bytes);
        self.contents.replace(Some(match read {
            Ok(contents) => contents,
            Err(why) => self.keep_copy(why).and_then(|()| self.write_file(Backup::default()))?,
        }));
        Ok(())
    }

    fn keep_copy(&self, why: Unreadable) -> io::Result<()> {
        let kept = path()?.with_extension(format!("kept-{}.json", super::now()));
        fs::write(&kept, &*self.bytes.borrow())?;
        self.trouble.replace(Some(Trouble::KeptAside(kept, why)));
        Ok(())
    }

    /// By way of another file, so that a kill at any moment leaves a whole save.
    fn write_file(&self, contents: Backup) -> io::Result<Backup> {
        let (text, mut fresh) = (store::seal(&contents), NamedTempFile::new_in(folder()?)?);
        fresh.write_all(text.as_bytes())?;
        fresh.persist(path()?)?;
        self.bytes.replace(text.into_bytes());
        self.trouble.borrow_mut().take_if(|trouble| matches!(trouble, Trouble::Unsaved(_)));
        Ok(contents)
    }
}

impl Storage for SaveFile {
    fn read(&self, name: &str) -> Option<String> {
        Some(self.contents.borrow().as_ref()?.saves.get(name)?.get().into())
    }

    fn names(&self, prefix: &str) -> Vec<String> {
        let contents = self.contents.borrow();
        let names = contents.iter().flat_map(|contents| contents.saves.keys());
        names.filter(|name| name.starts_with(prefix)).cloned().collect()
    }

    fn write(&self, changes: &[Change]) -> bool {
        let Some(mut contents) = self.contents.borrow().clone() else { return false };
        for (name, text) in changes {
            match text.clone().and_then(|text| RawValue::from_string(text).ok()) {
                Some(save) => contents.saves.insert(name.clone(), save),
                None => contents.saves.remove(name),
            };
        }
        let written = self.succeeds(self.write_file(contents));
        written.map(|contents| self.contents.replace(Some(contents))).is_some()
    }

    fn hold(&self, _: &str, unsaved: Option<&str>, _: bool) {
        self.unsaved.replace(unsaved.map(String::from));
    }

    fn held(&self, _: &str) -> Option<String> {
        self.unsaved.borrow().clone()
    }

    /// There is one group, and its next move tries again.
    fn refused(&self) -> Vec<String> {
        Vec::new()
    }

    /// The copy has the whole file, and the other games stay where they are.
    fn set_aside(&self, name: &str, why: Unreadable) {
        if self.succeeds(self.keep_copy(why)).is_none() || !self.write(&[(name.into(), None)]) {
            self.contents.replace(None);
        }
    }
}
