//! Imports run one way between the folders of this crate.

use std::fs;
use std::path::Path;

/// Each may use only those in the rows above it.
const LAYERS: [&[&str]; 7] = [
    &["text", "player", "share"],
    &["store"],
    &["hearing", "task"],
    &["working"],
    &["check", "demonstration", "draft", "game", "guide", "lessons", "quiz", "stopwatch", "train"],
    &["course", "kit", "sheets"],
    &["backup"],
];

#[test]
fn no_folder_uses_one_beside_it_or_above_it() {
    let layer = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
    let mut uses = 0;
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let files = match fs::read_dir(&path) {
            Ok(folder) => folder.map(|file| file.unwrap().path()).collect(),
            Err(_) if name == "lib" => continue,
            Err(_) => vec![path.clone()],
        };
        for file in files {
            for rest in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
                let used = rest.split(|c: char| !c.is_alphabetic()).next().unwrap();
                if layer(used).is_some() && used != name {
                    assert!(layer(used) < layer(name), "{} uses {used}", file.display());
                    uses += 1;
                }
            }
        }
    }
    assert!(uses > 50);
}
