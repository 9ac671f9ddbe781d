//! Prints one move as JSON Lines, for others to render or verify: `frames FROM TO N [--hands]`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use jiulianhuan::State;
use jiulianhuan::notation::Task;
use jiulianhuan_model::{Hand, Motion, Placement, Shapes, Sizes, Wire};

const USAGE: &str = "usage: frames FROM TO N [--hands], as in: frames 111111111 011111111 200";
const MOST_RINGS: usize = 20;
const MOST_FRAMES: usize = 100_000;

fn read(args: &[String]) -> Result<(State, Motion, usize), String> {
    let [from, to, frames] = args else { return Err("three arguments are needed".into()) };
    let spelling =
        |name, text: &String| text.parse().map(Some).map_err(|error| format!("{name}: {error}"));
    let mut task = Task::default();
    (task.from, task.to) = (spelling("FROM", from)?, spelling("TO", to)?);
    let route = task.route().map_err(|error| error.to_string())?.paired();
    if route.rings() > MOST_RINGS {
        return Err(format!("the model has 1 to {MOST_RINGS} rings, not {}", route.rings()));
    }
    let mv = route.move_at(1).filter(|_| route.len() == 1);
    let mv = mv.ok_or_else(|| {
        format!("FROM and TO must be one move apart, and they are {}", route.len())
    })?;
    let frames = frames.parse().ok().filter(|frames| (2..=MOST_FRAMES).contains(frames));
    let frames = frames.ok_or_else(|| format!("N must be from 2 to {MOST_FRAMES}"))?;
    Ok((
        route.start(),
        Motion::new(Sizes::WIRE, &route.start(), mv).map_err(|illegal| illegal.to_string())?,
        frames,
    ))
}

fn write_part(out: &mut impl Write, name: &str, wire: &Wire, place: &Placement) -> io::Result<()> {
    write!(
        out,
        r#"{{"name":"{name}","radius":{},"closed":{},"points":["#,
        wire.radius, wire.closed
    )?;
    for (index, &point) in wire.points.iter().enumerate() {
        // Adding 0 turns −0 into 0.
        let [x, y, z] =
            place.apply(point).to_array().map(|value| (value * 1e4).round() / 1e4 + 0.0);
        write!(out, "{}[{x},{y},{z}]", if index > 0 { "," } else { "" })?;
    }
    write!(out, "]}}")
}

fn write_hand(out: &mut impl Write, hand: &Hand) -> io::Result<()> {
    let (mut before, mut number) = ("", 0);
    for bone in hand.bones() {
        let name = bone.digit.map_or("palm", |digit| digit.build().name);
        (before, number) = (name, if name == before { number + 1 } else { 1 });
        let line = Wire { radius: bone.radius, closed: false, points: bone.ends.into() };
        write!(out, ",")?;
        write_part(
            out,
            &format!("{} {name} {number}", hand.side.name()),
            &line,
            &Placement::at(0.0, 0.0),
        )?;
    }
    Ok(())
}

fn write(
    mut out: impl Write,
    state: &State,
    motion: &Motion,
    frames: usize,
    hands: bool,
) -> io::Result<()> {
    let shapes = Shapes::new(&Sizes::WIRE, state.rings());
    for t in (0..frames).map(|frame| frame as f64 / (frames - 1) as f64) {
        let pose = motion.pose(t);
        write!(out, r#"{{"t":{t:?},"parts":["#)?;
        write_part(&mut out, "bar", &shapes.bar, &pose.bar)?;
        for (name, wire, places) in
            [("ring", &shapes.ring, &pose.rings), ("rod", &shapes.rod, &pose.rods)]
        {
            for (number, place) in (1..).zip(places) {
                write!(out, ",")?;
                write_part(&mut out, &format!("{name} {number}"), wire, place)?;
            }
        }
        if hands {
            motion.hands(t).iter().try_for_each(|hand| write_hand(&mut out, hand))?;
        }
        writeln!(out, "]}}")?;
    }
    out.flush()
}

fn main() -> ExitCode {
    let (flags, args): (Vec<String>, Vec<String>) = std::env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().into())
        .partition(|arg| arg == "--hands");
    let written = read(&args).map_err(|cause| format!("{cause}\n{USAGE}")).and_then(
        |(state, motion, frames)| match write(
            BufWriter::new(io::stdout().lock()),
            &state,
            &motion,
            frames,
            !flags.is_empty(),
        ) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("cannot write the frames: {error}"))
            }
            _ => Ok(()),
        },
    );
    let Err(message) = written else { return ExitCode::SUCCESS };
    eprintln!("error: {message}");
    ExitCode::from(2)
}

#[cfg(test)]
mod what_the_manual_promises {
    use jiulianhuan_model::DVec3;
    use serde_json::Value;

    /// For each frame, the name and the points of each part.
    fn frames(from: &str, to: &str, hands: bool) -> Vec<Vec<(String, Vec<DVec3>)>> {
        let (state, motion, frames) = super::read(&[from, to, "9"].map(String::from)).unwrap();
        let mut out = Vec::new();
        super::write(&mut out, &state, &motion, frames, hands).unwrap();
        let part = |part: &Value| {
            assert!(part["radius"].is_f64() || part["radius"].is_u64());
            assert!(part["closed"].is_boolean());
            let points: Vec<[f64; 3]> = serde_json::from_value(part["points"].clone()).unwrap();
            (part["name"].as_str().unwrap().into(), points.into_iter().map(DVec3::from).collect())
        };
        let frame = |(index, line): (u8, &str)| {
            let frame: Value = serde_json::from_str(line).unwrap();
            assert_eq!(frame["t"], f64::from(index) / 8.0);
            frame["parts"].as_array().unwrap().iter().map(part).collect()
        };
        (0..).zip(String::from_utf8(out).unwrap().lines()).map(frame).collect()
    }

    #[test]
    fn every_frame_has_the_same_parts_and_the_hands_come_after_them() {
        let mut names = ["bar", "ring 1", "ring 2", "rod 1", "rod 2"].map(String::from).to_vec();
        for side in ["left", "right"] {
            names.extend((1..=10).map(|bone| format!("{side} palm {bone}")));
            for digit in ["thumb", "forefinger", "middle finger", "ring finger", "little finger"] {
                names.extend((1..=3).map(|bone| format!("{side} {digit} {bone}")));
            }
        }
        let (bare, held) = (frames("11", "10", false), frames("11", "10", true));
        assert_eq!((bare.len(), held.len()), (9, 9));
        for (bare_frame, frame) in bare.iter().zip(&held) {
            assert!(frame.iter().map(|(name, _)| name).eq(&names));
            assert_eq!(frame[..5], bare_frame[..]);
            assert!(frame.iter().zip(&held[0]).all(|(part, first)| part.1.len() == first.1.len()));
            assert!(frame[5..].iter().all(|(_, bone)| bone.len() == 2));
        }
    }

    #[test]
    fn moves_join_up_and_going_on_is_coming_off_backwards() {
        let (off, mut on) = (frames("011", "010", true), frames("010", "011", true));
        assert_eq!(off[8], frames("010", "110", true)[0]);
        on.reverse();
        assert_eq!(on, off);
        assert_ne!(off[0], off[8]);
    }

    #[test]
    fn lengths_are_millimetres_with_the_tip_toward_minus_x_and_z_up() {
        let rest = &frames("10", "00", false)[0];
        let [bar, on, off, rod, next_rod] = [0, 1, 2, 3, 4].map(|part| &rest[part].1);
        assert_eq!(bar[0], DVec3::new(-47.0, 0.0, 0.0));
        assert!(bar.iter().all(|point| point.z == 0.0 && point.x >= -47.0));
        assert!(on.iter().any(|point| point.z > 0.0) && off.iter().all(|point| point.z < 0.0));
        assert_eq!((rod[0].x, next_rod[0].x), (0.0, 22.0));
        assert!(rod[1..].iter().all(|point| point.z > rod[0].z));
    }
}
