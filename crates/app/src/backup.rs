//! Everything that the page has stored, as one file.

use serde_json::value::RawValue;

use crate::course::Course;
use crate::draft::{Drafts, Form};
use crate::game::Game;
use crate::guide::Guide;
use crate::quiz::Quiz;
use crate::stopwatch::{Stopwatch, Times};
use crate::store::{
    self, Backup, Batch, Entries, Envelope, FileFault, Restorable, Saved, Settings, Storage,
    Unreadable,
};
use crate::train::{Drill, Rehearsal};

struct Kind {
    /// Its name in a backup.
    name: &'static str,
    group: &'static str,
    export: fn(&mut Batch) -> Option<String>,
    restore: fn(&mut Batch, &str) -> Result<(), Unreadable>,
}

fn kind<T: Restorable>() -> Kind {
    Kind {
        name: T::FORMAT,
        group: T::FORMAT,
        export: |batch| T::gather(batch).map(|save| store::seal(&save)),
        restore: |batch, text| {
            let save: T = store::open(text)?;
            save.restore(batch);
            Ok(())
        },
    }
}

fn kinds() -> impl Iterator<Item = Kind> {
    let own_names = [
        kind::<Settings>(),
        kind::<Entries<Guide>>(),
        kind::<Entries<Game>>(),
        kind::<Entries<Course>>(),
        kind::<Entries<Rehearsal>>(),
        kind::<Entries<Drill>>(),
        kind::<Entries<Quiz>>(),
        kind::<Stopwatch>(),
        Kind { group: Stopwatch::FORMAT, ..kind::<Times>() },
    ];
    let forms = Form::ALL.map(Form::save_name);
    own_names.into_iter().chain(forms.map(|name| Kind { name, group: name, ..kind::<Drafts>() }))
}

/// With the changes that the storage had no room for.
pub fn export(storage: &dyn Storage) -> String {
    let save = |Kind { name, group, export, .. }| {
        let text = export(&mut Batch::open(storage, group))?;
        Some((String::from(name), RawValue::from_string(text).ok()?))
    };
    store::seal(&Backup { saves: kinds().filter_map(save).collect() })
}

/// Adds a backup, or one save alone, to what is stored: all of it or, with any fault, none.
pub fn restore(storage: &dyn Storage, file: &str) -> Result<(), FileFault> {
    let fault = |name: &str, why| match why {
        Unreadable::Newer => FileFault::Newer,
        Unreadable::Damaged => FileFault::Save(name.into()),
    };
    let envelope = Envelope::of_file(file)?;
    let (saves, unknown): (Vec<(String, String)>, _) = match envelope.format() {
        Some(Backup::FORMAT) => {
            let Backup { saves } = envelope.open().map_err(|why| fault(Backup::FORMAT, why))?;
            let saves = saves.into_iter().map(|(name, save)| (name, save.get().into()));
            (saves.collect(), FileFault::Newer)
        }
        format => (vec![(format.unwrap_or_default().into(), file.into())], FileFault::Other),
    };
    let mut batches: Vec<Batch> = Vec::new();
    for (name, text) in &saves {
        // The terminal's file has a name for each entry, which begins with its kind's.
        let is_its = |kind: &Kind| format!("{name}.").starts_with(&format!("{}.", kind.name));
        let Kind { group, restore, .. } = kinds().find(is_its).ok_or_else(|| unknown.clone())?;
        let at = batches.iter().position(|batch| batch.group == group).unwrap_or_else(|| {
            batches.push(Batch::open(storage, group));
            batches.len() - 1
        });
        restore(&mut batches[at], text).map_err(|why| fault(name, why))?;
    }
    Batch::commit(storage, batches).then_some(()).ok_or(FileFault::NotSaved)
}
