//! `rings play`, on a real terminal.

use crate::support::rings;

#[test]
fn the_game_refuses_a_pipe_and_too_many_rings() {
    for (args, cause) in [("play", "needs a terminal"), ("play -n 21", "from 1 to 20 rings")] {
        let ran = rings(args);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::{Read, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command, ExitStatus};
    use std::rc::Rc;
    use std::sync::mpsc::{Receiver, channel};
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
    use rustix::termios::{LocalModes, Winsize, tcgetattr, tcgetpgrp, tcsetwinsize};
    use tempfile::TempDir;

    const RINGS: &str = env!("CARGO_BIN_EXE_rings");

    /// The game, and an emulator that keeps what its terminal shows.
    struct Playing {
        child: Child,
        keyboard: File,
        output: Receiver<Vec<u8>>,
        emulator: vt100::Parser,
        /// Where the game is saved.
        data: Rc<TempDir>,
    }

    fn set_size(terminal: &File, ws_row: u16, ws_col: u16) {
        tcsetwinsize(terminal, Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    }

    impl Playing {
        fn start(args: &str) -> Self {
            Self::start_with(args, Rc::new(TempDir::new().unwrap()))
        }

        fn start_with(args: &str, data: Rc<TempDir>) -> Self {
            let words = [RINGS, "play"].into_iter().chain(args.split(' '));
            let mut playing = Self::run(words, data);
            playing.press("", "0:0");
            playing
        }

        /// Quits, and starts again with the same saves.
        fn again(mut self, args: &str) -> Self {
            let data = self.data.clone();
            self.press("q", "");
            assert!(self.ends_restored().success());
            Self::start_with(args, data)
        }

        fn run<'a>(words: impl IntoIterator<Item = &'a str>, data: Rc<TempDir>) -> Self {
            let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
            let keyboard = File::from(openpt(flags).unwrap());
            grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
            set_size(&keyboard, 24, 80);
            let name = ptsname(&keyboard, Vec::new()).unwrap().into_string().unwrap();
            let open = || File::options().read(true).write(true).open(&name).unwrap();
            // In a session of its own, or it would measure the terminal that runs the tests.
            let mut command = Command::new("setsid");
            command.arg("-c").args(words).env("XDG_DATA_HOME", data.path());
            let child = command.stdin(open()).stdout(open()).stderr(open()).spawn().unwrap();

            let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), channel());
            std::thread::spawn(move || {
                let mut bytes = [0; 4096];
                while let Ok(count @ 1..) = screen.read(&mut bytes) {
                    sender.send(bytes[..count].to_vec()).ok();
                }
            });
            Self { child, keyboard, output, emulator: vt100::Parser::default(), data }
        }

        /// Types `keys`, and waits for the screen to show `text`.
        fn press(&mut self, keys: &str, text: &str) {
            self.keyboard.write_all(keys.as_bytes()).unwrap();
            // The game redraws twenty times a second, so this gives up after half a minute or so.
            for _ in 0..1000 {
                if self.emulator.screen().contents().contains(text) {
                    return;
                }
                let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(30)) else { break };
                self.emulator.process(&bytes);
            }
            panic!("no {text:?} in\n{}", self.emulator.screen().contents());
        }

        fn resize(&mut self, rows: u16, columns: u16) {
            set_size(&self.keyboard, rows, columns);
        }

        fn is_restored(&self) -> [bool; 3] {
            let (screen, modes) = (self.emulator.screen(), tcgetattr(&self.keyboard).unwrap());
            let cooked = modes.local_modes.contains(LocalModes::ICANON | LocalModes::ECHO);
            [cooked, !screen.alternate_screen(), !screen.hide_cursor()]
        }

        fn ends_restored(mut self) -> ExitStatus {
            let status = self.child.wait().unwrap();
            self.output.iter().for_each(|bytes| self.emulator.process(&bytes));
            assert_eq!(self.is_restored(), [true; 3]);
            status
        }
    }

    impl Drop for Playing {
        fn drop(&mut self) {
            self.child.kill().ok();
        }
    }

    #[test]
    fn a_game_is_played_to_its_end() {
        let mut game = Playing::start("-n 3 --lang en");
        game.press("3", "Ring 3 cannot move until ring 1 is off.");
        game.press("w2", "That leads away from the goal.");
        game.press("2h", "Hint · Ring 1 off");
        game.press("１３ｒ", "Back at the start.");
        game.press("u", "Moves 4");
        game.press("121", "7 moves: 2 more than the shortest, 5.");
        game.press("", "Move 1, ring 2 off: 1 move the wrong way");
        game.press("q", "");
        assert!(game.ends_restored().success());
    }

    #[test]
    fn twenty_rings_are_played_in_chinese_and_in_a_tiny_window() {
        let mut game = Playing::start("on:19,20 --paired --lang zh");
        game.press("+0", "下第 20 环");
        game.press("b", "上第 1、2 环");
        game.resize(1, 1);
        game.press("u", "");
        game.resize(3, 30);
        game.press("y", "●●○○○○○○○○○○○○○○○○●○");
        game.resize(24, 80);
        game.press("", "钗头 ╭");
        game.press("a\x1b[F", "完成！");
        game.press("\x03", "");
        assert!(game.ends_restored().success());
    }

    #[test]
    fn a_key_typed_as_the_window_is_resized_is_not_held_back() {
        let mut game = Playing::start("-n 3 --lang en");
        for moves in 1..=200 {
            game.resize(24, 79 + moves % 2);
            game.press("1", &format!("Moves {moves} "));
        }
    }

    #[test]
    fn an_unfinished_game_is_taken_up_again_and_a_finished_one_is_not() {
        let mut game = Playing::start("-n 3 --lang en");
        game.press("13", "Moves 2");
        game = game.again("-n 4 --lang en");
        game.press("2", "Moves 1");
        game = game.again("--lang en");
        game.press("", "4 rings");
        game.press("", "as you left it");
        game = game.again("111 --lang en");
        game.press("121", "5 moves, the fewest");
        game = game.again("--lang en");
        game.press("", "9 rings");
        game = game.again("-n 3 --lang en");
        game.press("1", "Moves 1");
        game.child.kill().unwrap();
        Playing::start_with("--lang en", game.data.clone()).press("3", "Moves 2");
    }

    #[test]
    fn two_games_at_once_lose_no_move() {
        let first = Playing::start("-n 3 --lang en");
        let data = first.data.clone();
        let mut games = [first, Playing::start_with("-n 4 --lang en", data.clone())];
        for _ in 0..101 {
            games.iter_mut().for_each(|game| game.press("1", ""));
        }
        games.iter_mut().for_each(|game| game.press("", "Moves 101 "));
        drop(games);
        let mut same = ["-n 3", "-n 3", "-n 4"].map(|task| {
            let mut game = Playing::start_with(&format!("{task} --lang en"), data.clone());
            game.press("", "Moves 101 ");
            game
        });
        for _ in 0..50 {
            same[..2].iter_mut().for_each(|game| game.press("1", ""));
        }
        same[..2].iter_mut().for_each(|game| game.press("", "Moves 201 "));
    }

    #[test]
    fn a_game_from_a_release_outlasts_sixty_others() {
        let data = Rc::new(TempDir::new().unwrap());
        let save = data.path().join("jiulianhuan/game.json");
        fs::create_dir(save.parent().unwrap()).unwrap();
        fs::write(save, include_str!("../../../app/tests/fixtures/game-1.json")).unwrap();
        for rank in 2..62 {
            Playing::start_with(&format!("rank:{rank} --lang en"), data.clone())
                .press("1", "Moves 1");
        }
        let mut game = Playing::run([RINGS, "play", "1111", "--lang", "en"], data);
        game.press("", "Moves 6");
    }

    #[test]
    fn a_save_that_cannot_be_read_is_kept_and_one_that_cannot_be_written_is_reported() {
        let data = Rc::new(TempDir::new().unwrap());
        let folder = data.path().join("jiulianhuan");
        fs::write(&folder, "").unwrap();
        let mut game = Playing::start_with("-n 2 --lang en", data.clone());
        game.press("2", "not being saved");
        game.press("1", "Solved!");

        fs::remove_file(&folder).and_then(|()| fs::create_dir(&folder)).unwrap();
        drop(game);
        fs::write(folder.join("game.json"), b"{\xff").unwrap();
        let mut game = Playing::start_with("--lang en", data);
        game.press("1", "Moves 1");
        game.press("", "could not be read");
        let mut files = fs::read_dir(&folder).unwrap().map(|file| fs::read(file.unwrap().path()));
        assert!(files.any(|bytes| bytes.unwrap() == b"{\xff"));
    }

    #[test]
    fn ctrl_z_gives_the_shell_its_terminal_and_fg_takes_it_back() {
        let mut shell = Playing::run(["bash", "--norc", "-i"], Rc::new(TempDir::new().unwrap()));
        shell.press(&format!("'{RINGS}' play -n 3 --lang en\n"), "Q quit");
        shell.press("1", "Moves 1");
        shell.press("\x1a", "Stopped");
        assert_eq!(shell.is_restored()[1..], [true; 2]);
        let wake = |shell: &mut Playing, key, moves: &str| {
            // Or what is waited for could be left over from before.
            shell.press(
                &format!("printf '\\033[2J%s\\n' {moves:?}-$((1+1))\n"),
                &format!("{moves}-2"),
            );
            shell.press("fg\n", "Q quit");
            shell.press(key, moves);
        };
        wake(&mut shell, "3", "Moves 2");
        let job = tcgetpgrp(&shell.keyboard).unwrap();
        for (signal, key, moves) in [(Signal::TSTP, "1", "Moves 3"), (Signal::STOP, "2", "Moves 4")]
        {
            kill_process(job, signal).unwrap();
            shell.press("", "Stopped");
            wake(&mut shell, key, moves);
        }
    }

    #[test]
    fn with_no_shell_to_return_to_ctrl_z_leaves_the_game_running() {
        Playing::start("-n 3 --lang en").press("1\x1a3", "Moves 2");
    }

    #[test]
    fn a_signal_restores_the_terminal() {
        for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
            let mut game = Playing::start("--random --lang en");
            game.press("", "Q quit");
            assert_eq!(game.is_restored()[..2], [false; 2]);
            kill_process(Pid::from_child(&game.child), signal).unwrap();
            assert_eq!(game.ends_restored().signal(), Some(signal.as_raw()));
        }
    }
}
