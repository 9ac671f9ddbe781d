//! A file is replaced only by a whole one, and only where nothing else is lost.
#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use tempfile::TempDir;

use crate::support::{Ran, command, out, run};

const WRONG: &str = "1 off\n3 off\n2 off\n1 off\n";

/// A folder in which shell commands are run by an ordinary user, since root may write anywhere.
struct Folder {
    top: TempDir,
    here: PathBuf,
}

impl Folder {
    fn new() -> Self {
        let top = tempfile::tempdir().unwrap();
        let here = top.path().join("here");
        fs::create_dir(&here).unwrap();
        fs::set_permissions(&top, Permissions::from_mode(0o755)).unwrap();
        let mut install = Command::new("install");
        assert!(
            install.arg(env!("CARGO_BIN_EXE_rings")).arg(top.path()).status().unwrap().success()
        );
        chown(&here, Self::user(), None).unwrap();
        Self { top, here }
    }

    fn user() -> Option<u32> {
        geteuid().is_root().then_some(65534)
    }

    fn given(&self, script: &str, input: &str) -> Ran {
        let mut shell = Command::new("sh");
        let path = format!("{}:/usr/bin:/bin", self.top.path().display());
        shell.args(["-c", script]).current_dir(&self.here).env_clear().env("PATH", path);
        if let Some(user) = Self::user() {
            shell.uid(user).gid(user);
        }
        run(&mut shell, input.as_bytes())
    }

    fn ok(&self, script: &str) -> String {
        let ran = self.given(script, "");
        assert_eq!(ran.status, 0, "{script}: {}", ran.err);
        ran.out
    }

    fn write(&self, name: &str, text: &str) {
        assert_eq!(self.given(&format!("cat > {name}"), text).status, 0);
    }

    /// It must fail with these words, and change nothing.
    fn refused(&self, script: &str, words: &str) {
        let before = contents(&self.here);
        let ran = self.given(script, "");
        assert!(ran.status == 2 && ran.err.contains(words), "{script}: {} {}", ran.status, ran.err);
        assert!(contents(&self.here) == before, "{script}");
    }
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            all.extend(contents(&path));
        }
        all.insert(path.clone(), path.is_file().then(|| fs::read(path).unwrap()));
    }
    all
}

#[test]
fn running_out_of_room_changes_nothing() {
    let folder = Folder::new();
    folder.ok("rings solve --output d; cp d one; ln one two; ln -s d link; ln -s absent dangling");
    for args in ["solve", "table", "man", "completions zsh", "quiz --answers", "check d --fix"] {
        for name in ["d", "new", "one", "link", "dangling"] {
            folder.refused(&format!("ulimit -f 1; rings {args} --output {name}"), "larger than");
        }
    }
}

#[test]
fn a_signal_in_mid_write_changes_nothing() {
    let here = tempfile::tempdir().unwrap();
    fs::write(here.path().join("old"), "mine").unwrap();
    let before = contents(here.path());
    for (signal, name) in
        [(Signal::INT, "old"), (Signal::TERM, "old"), (Signal::KILL, "old"), (Signal::KILL, "new")]
    {
        let mut table = command(&format!("table -n 22 --output {name}"));
        let mut child = table.current_dir(&here).stdin(Stdio::null()).spawn().unwrap();
        let counts = format!("/proc/{}/io", child.id());
        while fs::read_to_string(&counts).unwrap().contains("wchar: 0\n") {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::yield_now();
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert!(contents(here.path()) == before);
    }
}

#[test]
fn links_stay_links() {
    let folder = Folder::new();
    folder.ok("mkdir sub; echo old > file; ln -s ../file sub/near; ln -s sub/near far");
    assert_eq!(folder.ok("rings count --output far; cat file; readlink far"), "341\nsub/near\n");
    folder.ok("ln -s made sub/dangling; rings count --output sub/dangling");
    assert_eq!(folder.ok("cat sub/made; readlink sub/dangling"), "341\nmade\n");

    folder.ok("ln file twin");
    for args in ["solve", "count -n 3"] {
        assert_eq!(folder.ok(&format!("rings {args} --output file; cat twin")), out(args));
    }
    folder.ok("ln -s circle circle");
    folder.refused("rings count --output circle", "cannot write circle");
}

#[test]
fn permissions_hold() {
    let folder = Folder::new();
    assert_eq!(folder.ok("umask 027; rings count --output d; stat -c %a d"), "640\n");
    assert_eq!(folder.ok("chmod 706 d; rings count --output d; stat -c %a d"), "706\n");
    folder.refused("chmod 444 d; rings solve --output d", "permission is denied");

    folder.ok("chmod 644 d; chmod 555 .");
    folder.refused("rings solve --output new", "permission is denied");
    folder.refused("ulimit -f 1; rings solve --output d", "larger than");
    assert_eq!(folder.ok("rings solve --output d; chmod 755 .; cat d"), out("solve"));

    // Where the tests run as root, this file is another user's.
    let shared = folder.here.join("shared");
    fs::write(&shared, "old").unwrap();
    fs::set_permissions(&shared, Permissions::from_mode(0o666)).unwrap();
    assert_eq!(folder.ok("rings count --output shared; cat shared"), "341\n");
    assert_eq!(shared.metadata().unwrap().uid(), geteuid().as_raw());
}

#[test]
fn pipes_devices_and_odd_names_are_written_to() {
    let folder = Folder::new();
    for (script, wanted) in [
        ("mkfifo p; rings count --output p & cat p; test -p p", "341\n"),
        ("rings count --output /dev/null; test -c /dev/null", ""),
        ("rings count --output /dev/stdout | cat", "341\n"),
        ("{ echo a; rings count --output /dev/stdout; echo b; } > f; cat f", "a\n341\nb\n"),
        ("echo a > f; rings count --output /dev/fd/3 3>> f; cat f", "a\n341\n"),
        ("n=$(printf %0240d 0); echo a > $n; rings count --output $n; cat $n", "341\n"),
        ("echo a > f; rings solve --take 0 --format numbers --output f; cat f", ""),
    ] {
        assert_eq!(folder.ok(script), wanted, "{script}");
    }
    folder.refused("rings solve --output /dev/full", "the disk is full");
    folder.refused("rings solve --output absent/d", "no such file");
    folder.refused("rings solve --output absent/", "no such file");
    folder.refused("rings solve -n 58 --output f", "nothing was written");
}

#[test]
fn a_report_never_replaces_its_list() {
    let folder = Folder::new();
    folder.write("d", WRONG);
    folder.ok("mkdir sub; ln -s d soft; ln d hard; cp d copy");
    for script in [
        "rings check d --output d",
        "rings check d --json --output sub/../d",
        "rings check soft --output d",
        "rings check d --output soft",
        "rings check d --output hard",
        "rings check --output d < d",
        "rings check /dev/stdin --output d < d",
        "cat d | rings check --output d",
    ] {
        folder.refused(script, "would replace the list itself");
    }
    assert!(folder.ok("rings check d --output copy; cat copy").contains("--fix"));
}

#[test]
fn a_list_alone_is_repaired_where_it_is() {
    let folder = Folder::new();
    let right = out("solve -n 3 --format numbers");
    for text in [
        WRONG,
        "下1下3下2下1",
        "Remove the first ring. Take the 3rd ring off. Drop ring 2. Drop ring 1.",
        "| Step | Ring | Move |\n|--|--|--|\n| 1 | 1 | off |\n| 2 | 3 | off |\n| 3 | 2 | off |\n",
        "lösen 1\nlösen 3\nsetzen 1\nlösen 2\nlösen 1",
    ] {
        folder.write("d", text);
        assert_eq!(folder.ok("rings check d --fix --format numbers --output d && cat d"), right);
    }
    let formats =
        jiulianhuan::notation::Format::ALL.iter().map(|it| format!("--format {}", it.name()));
    let languages = jiulianhuan_app::Lang::all().map(|lang| format!("--lang {}", lang.tag()));
    for args in formats.chain(languages) {
        for task in ["-n 7", "-n 7 --paired --ring-one right"] {
            folder.ok(&format!("rings solve {task} {args} | sed 24d > d"));
            let repaired = folder.ok("rings check d --fix");
            assert_eq!(folder.ok("rings check d --fix --output d && cat d"), repaired, "{args}");
        }
    }
}

#[test]
fn a_repair_never_replaces_more_than_its_list() {
    let folder = Folder::new();
    let ours = out("solve -n 4");
    for (text, place) in [
        (format!("My homework\n{WRONG}"), "d:1:1"),
        (format!("{WRONG}\n谢谢观看\n"), "d:6:1"),
        (format!("{WRONG}\nAnd back:\n上1 上2 下1 上3 上1"), "d:6:1"),
        (WRONG.replace("3 off", "3 off (gently)"), "d:2:8"),
        (WRONG.replace("3 off", "3 off ← the hard one"), "d:2:13"),
        ("1 off\n3 off\nAsk Grandma about this.\n1 on\n2 off\n1 off\n".into(), "d:3:1"),
        ("1 off, 3 off, 1 on, 2 off, 1 off".replace("off", "off by Mei"), "d:1:"),
        (out("solve -n 4 --format jsonl").replace("}\n", ",\"note\":\"mine\"}\n"), "d:1:"),
        (format!("For Tuesday\n{ours}"), "d:1:1"),
        (ours.replace("Ring 1 is the one", "Ring 1 is the rusty one"), "rusty"),
        (format!("{ours}← my record is a minute\n"), "my record"),
    ] {
        folder.write("d", &text);
        folder.refused("rings check d --fix --output d", place);
        folder.refused("rings check --fix --list 1 --output ./d < d", "holds more than this list");
        folder.ok("rings check d --fix --output other");
    }
}

#[test]
fn a_kit_is_replaced_whole_or_not_at_all() {
    let folder = Folder::new();
    folder.ok("rings build --output kit; rings build -n 3 --output small");
    folder.refused("ulimit -f 1; rings build -n 3 --force --output kit", "larger than");

    let force = "rings build -n 3 --force --output kit";
    folder.refused(&format!("chmod 444 kit/ring.stl; {force}"), "ring.stl: permission is denied");
    folder.ok("chmod 600 kit/ring.stl; mkdir kit/plate-7.3mf");
    folder.refused(force, "plate-7.3mf is in the way");
    // Here every file is replaced before the old plates prove impossible to remove.
    folder.ok("rmdir kit/plate-7.3mf; chmod 555 kit");
    folder.refused(force, "handle.stl: permission is denied");

    folder.ok("chmod 755 kit; mv kit/bar.stl bar; ln -s ../bar kit/bar.stl");
    folder.ok(&format!("{force} && diff -r kit small && test -L kit/bar.stl"));
    assert_eq!(folder.ok("stat -c %a kit/ring.stl"), "600\n");
}
