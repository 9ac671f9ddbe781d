//! The arguments as typed. `resolve` gives them meaning, and `help` gives them words,
//! so there are no doc comments here for clap to pick up.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use jiulianhuan::check::{Basis, Twelve};
use jiulianhuan::math::Method;
use jiulianhuan::notation::{Format, RingOne};
use jiulianhuan_app::working::recurrence;
use jiulianhuan_app::{Lang, kit};

#[derive(Parser)]
#[command(name = "rings", bin_name = "rings", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, value_parser = languages(), ignore_case = true, display_order = 900)]
    lang: Option<String>,
    #[arg(long, global = true, value_name = "FILE", display_order = 899)]
    pub output: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(Solve),
    Count(Count),
    After(After),
    Show(Show),
    Play(Play),
    Table(Table),
    Check(Check),
    Explain(Explain),
    #[command(subcommand)]
    Math(Math),
    Quiz(Quiz),
    Build(Build),
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

#[derive(Args)]
pub struct Puzzle {
    #[arg(short = 'n', long, value_name = "N", allow_negative_numbers = true)]
    pub rings: Option<String>,
    #[arg(long, value_name = "SIDE", value_parser = ring_one(), default_value = "left")]
    pub ring_one: RingOne,
}

#[derive(Args)]
pub struct Trip {
    pub from: Option<String>,
    pub to: Option<String>,
    #[command(flatten)]
    pub puzzle: Puzzle,
    #[arg(long)]
    pub paired: bool,
}

#[derive(Args, Default)]
pub struct SkipAndTake {
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub skip: Option<String>,
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub take: Option<String>,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub trip: Trip,
    #[arg(long, value_parser = format(Format::ALL))]
    pub format: Option<Format>,
    #[command(flatten)]
    pub part: SkipAndTake,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub trip: Trip,
    #[arg(long = "mod", value_name = "M", allow_negative_numbers = true)]
    pub modulus: Option<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct After {
    #[arg(value_name = "K", allow_negative_numbers = true)]
    pub moves: String,
    #[command(flatten)]
    pub trip: Trip,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Show {
    pub state: String,
    #[command(flatten)]
    pub puzzle: Puzzle,
    #[arg(long)]
    pub paired: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub trip: Trip,
    #[arg(long, conflicts_with = "from")]
    pub random: bool,
}

#[derive(Args)]
pub struct Table {
    #[command(flatten)]
    pub puzzle: Puzzle,
    #[arg(long, value_parser = format(&[Format::Text, Format::Csv, Format::Jsonl]))]
    pub format: Option<Format>,
    #[command(flatten)]
    pub part: SkipAndTake,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Check {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "STATE")]
    pub from: Option<String>,
    #[arg(long, value_name = "STATE")]
    pub to: Option<String>,
    #[arg(short = 'n', long, value_name = "N", allow_negative_numbers = true)]
    pub rings: Option<String>,
    #[arg(long, value_name = "SIDE", value_parser = ring_one())]
    pub ring_one: Option<RingOne>,
    #[arg(long, value_name = "MEANING", value_parser = twelve())]
    pub twelve: Option<Twelve>,
    #[arg(long, value_name = "ON,OFF", allow_hyphen_values = true)]
    pub verbs: Option<String>,
    #[arg(long, value_name = "ON,OFF", allow_hyphen_values = true)]
    pub symbols: Option<String>,
    #[arg(long = "as", value_name = "KIND", value_parser = basis())]
    pub basis: Option<Basis>,
    #[arg(long, value_name = "LINES", allow_hyphen_values = true)]
    pub lines: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub list: Option<String>,
    #[arg(long)]
    pub strict: bool,
    #[arg(long)]
    pub paired: bool,
    #[arg(long)]
    pub fix: bool,
    #[arg(long, value_parser = format(Format::ALL), requires = "fix")]
    pub format: Option<Format>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub trip: Trip,
    #[arg(long, value_parser = method(), default_value = "gray")]
    pub method: Method,
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Math {
    Counts(Counts),
    Recurrence(Recurrence),
    Grains(Grains),
    Hanoi(Hanoi),
}

#[derive(Args)]
pub struct Counts {
    #[arg(short = 'n', long, value_name = "N", allow_negative_numbers = true, default_value = "9")]
    pub rings: String,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, default_value = "1")]
    pub pace: String,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Recurrence {
    #[arg(value_name = "EQUATION", required = true)]
    pub equations: Vec<String>,
    #[arg(long, value_name = "K", allow_negative_numbers = true, default_value = "10")]
    pub terms: String,
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with = "terms")]
    pub at: Option<String>,
    #[arg(long = "mod", value_name = "M", allow_negative_numbers = true, requires = "at")]
    pub modulus: Option<String>,
    #[arg(long, value_parser = solving(), default_value = "class")]
    pub method: recurrence::Method,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Grains {
    #[arg(default_value = "rings", allow_negative_numbers = true)]
    pub board: String,
    #[arg(short = 'n', long, value_name = "N", allow_negative_numbers = true, default_value = "9")]
    pub squares: String,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Hanoi {
    #[arg(short = 'n', long, value_name = "N", allow_negative_numbers = true, default_value = "3")]
    pub discs: String,
    #[command(flatten)]
    pub part: SkipAndTake,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Quiz {
    #[arg(long, value_name = "S", allow_negative_numbers = true, conflicts_with = "classic")]
    pub seed: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub count: Option<String>,
    #[arg(long)]
    pub classic: bool,
    #[arg(long)]
    pub answers: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Build {
    #[arg(short = 'n', long, value_name = "N", allow_negative_numbers = true, default_value = "9")]
    pub rings: String,
    #[arg(long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "WxD", allow_hyphen_values = true, default_value = kit::USUAL_BED)]
    pub bed: String,
    #[arg(long, value_name = "MM", allow_negative_numbers = true, default_value = kit::USUAL_CLEARANCE)]
    pub clearance: String,
    #[arg(long)]
    pub force: bool,
    #[arg(long)]
    pub json: bool,
}

fn method() -> impl TypedValueParser<Value = Method> {
    let named = |name: String| Method::ALL.iter().copied().find(|method| method.name() == name);
    PossibleValuesParser::new(Method::ALL.iter().map(|method| method.name()))
        .map(move |name| named(name).unwrap_or_default())
}

fn solving() -> impl TypedValueParser<Value = recurrence::Method> {
    PossibleValuesParser::new(["class", "characteristic"]).map(|name| match name.as_str() {
        "class" => recurrence::Method::Class,
        _ => recurrence::Method::Characteristic,
    })
}

fn twelve() -> impl TypedValueParser<Value = Twelve> {
    PossibleValuesParser::new(["pair", "ring"])
        .map(|meaning| if meaning == "pair" { Twelve::Pair } else { Twelve::Ring })
}

fn basis() -> impl TypedValueParser<Value = Basis> {
    PossibleValuesParser::new(["rings", "actions", "states"]).map(|kind| match kind.as_str() {
        "rings" => Basis::Rings,
        "actions" => Basis::Actions,
        _ => Basis::States,
    })
}

fn format(choices: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    PossibleValuesParser::new(choices.iter().map(|format| format.name()))
        .map(|name| Format::from_name(&name).unwrap_or_default())
}

fn ring_one() -> impl TypedValueParser<Value = RingOne> {
    PossibleValuesParser::new(["left", "right"])
        .map(|side| if side == "left" { RingOne::Left } else { RingOne::Right })
}

/// Each goes by its locales' names too, such as `zh-TW`.
fn languages() -> PossibleValuesParser {
    let locales = |lang: Lang| lang.serves().filter(|locale| locale.contains('-'));
    Lang::all().map(|lang| PossibleValue::new(lang.tag()).aliases(locales(lang))).into()
}
