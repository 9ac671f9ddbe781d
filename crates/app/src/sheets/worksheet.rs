//! A worksheet and its answer key, to print or to copy.

use jiulianhuan::notation::Spelling;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::discovery::{self, Discovery};
use crate::quiz::paper::SheetTopic;
use crate::quiz::{Exercise, Question, paper};
use crate::store::Link;
use crate::task::typed::within;
use crate::task::{MAX_PLAYED, Task};
use crate::working::Line;
use crate::{Complaint, Messages, say};

pub const MAX_SHEET_EXERCISES: usize = 100;

/// What a teacher has chosen and typed.
#[derive(Deserialize, Tsify)]
pub struct WorksheetForm {
    pub set: ExerciseSet,
    pub seed: String,
    pub count: String,
    pub topic: SheetTopic,
    /// From 1 to 3. With any other, the exercises grow harder.
    pub level: String,
    pub tasks: String,
    pub ask: Ask,
    pub key: AnswerKey,
    pub title: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ExerciseSet {
    Seeded,
    Classic,
    Discovery,
    Own,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum AnswerKey {
    Short,
    Working,
    None,
}

/// What is asked about each of a teacher's tasks.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    Moves,
    Paired,
    First,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Worksheet {
    pub title: String,
    /// The title when the teacher gives none.
    pub usual_title: String,
    /// The two rules, and how the exercises are written.
    pub rules: [String; 2],
    pub conventions: String,
    pub discovery: Option<Discovery>,
    /// A teacher's own have no level.
    pub exercises: Vec<Exercise>,
    /// Why there are no exercises.
    pub refusal: Option<String>,
    pub questions_text: String,
    pub key_text: String,
}

impl WorksheetForm {
    pub fn sheet(&self, m: &Messages) -> Worksheet {
        let (seed, own_title) = (&self.seed, self.title.trim());
        let (usual_title, conventions) = match self.set {
            ExerciseSet::Seeded => (say!(m, "quiz-title"), "quiz-conventions"),
            ExerciseSet::Classic => (say!(m, "quiz-classic-title"), "quiz-conventions"),
            ExerciseSet::Discovery => (say!(m, "discovery-title"), "discovery-table"),
            ExerciseSet::Own => (say!(m, "quiz-title"), "sheet-own-conventions"),
        };
        let title = if own_title.is_empty() { usual_title.clone() } else { own_title.into() };
        let questions = self.questions(m);
        let exercise = |(level, question): &(u8, Question)| question.exercise(*level, m);
        let mut exercises: Vec<_> = questions.iter().flatten().filter_map(exercise).collect();
        let discovery = (self.set == ExerciseSet::Discovery).then(|| Discovery::new(m));
        exercises.extend(discovery.iter().flat_map(|_| discovery::questions(m)));
        // Its number is what makes the sheet again.
        let number = (self.set == ExerciseSet::Seeded).then(|| say!(m, "quiz-set", seed = seed));
        let conventions = m.sentences([say!(m, conventions)].into_iter().chain(number));
        let rules = ["sheet-rule-first", "sheet-rule-behind"].map(|key| say!(m, key));
        let [blank, filled] =
            [false, true].map(|is_filled| table_text(discovery.as_ref(), is_filled, m));
        let opening = [&rules[..], std::slice::from_ref(&conventions), &blank].concat().join("\n");
        let key = if discovery.is_some() { AnswerKey::Short } else { self.key };
        Worksheet {
            refusal: questions.err().map(|complaint| m.cause_and_fix(&complaint)),
            questions_text: questions_text(&title, &opening, &exercises, m),
            key_text: key_text(&title, &filled, &exercises, key, m),
            rules,
            discovery,
            title,
            usual_title,
            conventions,
            exercises,
        }
    }

    fn questions(&self, messages: &Messages) -> Result<Vec<(u8, Question)>, Complaint> {
        let refuse = |key| Complaint::new(say!(messages, key, limit = MAX_SHEET_EXERCISES));
        match self.set {
            ExerciseSet::Seeded => {
                let count = within(&self.count, 1, MAX_SHEET_EXERCISES as u32)
                    .ok_or_else(|| refuse("sheet-bad-count"))?;
                let seed =
                    paper::read_seed(&self.seed, messages).map_err(|_| refuse("sheet-bad-seed"))?;
                let level = within(&self.level, 1, 3).map(|level| level as u8);
                Ok(paper::chosen(seed, count as usize, self.topic, level))
            }
            ExerciseSet::Classic => Ok(paper::classic()),
            ExerciseSet::Discovery => Ok(Vec::new()),
            ExerciseSet::Own => own_questions(&self.tasks, self.ask, messages),
        }
    }
}

fn questions_text(title: &str, conventions: &str, exercises: &[Exercise], m: &Messages) -> String {
    let blanks = ["sheet-name", "sheet-date"].map(|key| format!("{} ____________", say!(m, key)));
    let questions = (1..).zip(exercises).map(|(number, exercise)| exercise.numbered(number));
    let opening = [title.into(), blanks.join("    "), conventions.into()];
    opening.into_iter().chain(questions).collect::<Vec<_>>().join("\n\n") + "\n"
}

/// The discovery sheet's table, and with its answers the teacher's plan.
fn table_text(discovery: Option<&Discovery>, is_filled: bool, m: &Messages) -> Vec<String> {
    let Some(Discovery { rows, plan }) = discovery else { return Vec::new() };
    let head = ["rings", "discovery-moves", "discovery-count"].map(|key| say!(m, key)).join("\t");
    let rows = (1..).zip(rows).map(|(rings, row)| match is_filled {
        true => format!("{rings}\t{}\t{}", row.moves, row.count),
        false => format!("{rings}\t\t"),
    });
    let plan =
        plan.iter().filter(|_| is_filled).map(|part| format!("{}\t{}", part.minutes, part.text));
    plan.chain([head]).chain(rows).collect()
}

fn key_text(
    title: &str,
    opening: &[String],
    exercises: &[Exercise],
    key: AnswerKey,
    m: &Messages,
) -> String {
    let mut lines = vec![say!(m, "sheet-key-title", title = title)];
    lines.extend_from_slice(opening);
    for (number, Exercise { question, answer, working, .. }) in (1..).zip(exercises) {
        if key == AnswerKey::Working {
            lines.push(format!("\n{number}. {question}"));
            lines.extend(working.iter().map(line_text));
        } else {
            lines.push(format!("{number}. {answer}"));
        }
    }
    lines.join("\n") + "\n"
}

/// Cells are parted by tabs, which a word processor turns into a table.
fn line_text(line: &Line) -> String {
    match line {
        Line::Heading(heading) => heading.clone(),
        Line::Text(phrase) | Line::Formula(phrase) | Line::Answer(phrase) => phrase.to_string(),
        Line::Strip(rows) | Line::Table(rows) => {
            rows.iter().map(|row| row.join("\t")).collect::<Vec<_>>().join("\n")
        }
    }
}

fn own_questions(
    text: &str,
    ask: Ask,
    messages: &Messages,
) -> Result<Vec<(u8, Question)>, Complaint> {
    let mut questions = Vec::new();
    for (number, line) in (1_usize..).zip(text.lines().map(str::trim)) {
        if line.is_empty() {
            continue;
        }
        let task = match questions.len() {
            MAX_SHEET_EXERCISES => {
                Err(Complaint::new(say!(messages, "sheet-too-many", limit = MAX_SHEET_EXERCISES)))
            }
            _ => read_task(line, messages),
        };
        let Task { from, to, .. } = task.map_err(|complaint| {
            let mut text: String = line.chars().take(48).collect();
            text.extend((text.len() < line.len()).then_some('…'));
            let reason = messages.cause_and_fix(&complaint);
            Complaint::new(say!(messages, "sheet-line", line = number, text = text, why = reason))
        })?;
        let question = match ask {
            Ask::Moves => Question::Distance(from, to),
            Ask::Paired => Question::Paired(from, to),
            Ask::First => Question::FirstMove(from, to),
        };
        questions.push((0, question));
    }
    Ok(questions)
}

/// Less the `1)`, `(1)`, `1.`, `1、` or bullet of a list.
fn without_label(line: &str) -> &str {
    let number = line.trim_start_matches(['(', '（']);
    let after = number.trim_start_matches(char::is_numeric);
    let digits = number[..number.len() - after.len()].chars().count();
    let rest = match after.chars().next() {
        // In `1、1、0` the mark parts rings.
        Some(mark @ (')' | '）' | '.' | '．' | '、')) if (1..=3).contains(&digits) => {
            Some(&after[mark.len_utf8()..])
                .filter(|rest| !rest.is_empty() && (mark != '、' || !rest.contains(mark)))
        }
        _ => line.strip_prefix(|c| matches!(c, '①'..='⑳' | '•' | '*')).or(line.strip_prefix("- ")),
    };
    rest.map_or(line, str::trim_start)
}

/// A start, and perhaps a goal after an arrow, a word or a spreadsheet's tab.
fn read_task(line: &str, messages: &Messages) -> Result<Task, Complaint> {
    let line =
        without_label(line).trim_end_matches(['.', '。', ';', '；']).trim_end_matches("まで");
    let opening = ["从", "從", "由", "from ", "From ", "de ", "De "];
    let line = opening.into_iter().find_map(|word| line.strip_prefix(word)).unwrap_or(line);
    let ends = ["->", "→", " to ", " vers ", " à ", "到", "至", "から", "\t"]
        .into_iter()
        .find_map(|mark| line.split_once(mark));
    let (from, to) = ends.map_or((line, None), |(from, to)| (from, Some(to)));
    // A state may have spaces in it, so two states side by side would pass for one long one.
    let halves: Vec<_> =
        line.split([' ', '\u{3000}', ',', '，', '、']).filter(|half| !half.is_empty()).collect();
    if let ([left, right], None) = (&halves[..], ends)
        && left.chars().count() == right.chars().count()
        && left.chars().count() > 1
        && halves.iter().all(|half| Spelling::parse_within(half, MAX_PLAYED).is_ok())
    {
        return Err(Complaint::new(say!(messages, "sheet-two-states")));
    }
    let link = Link::default().with("from", Some(from)).with("to", to);
    let task = Task::from_link(&link, messages)?;
    if task.from == task.to {
        return Err(Complaint::new(say!(messages, "sheet-no-moves")));
    }
    Ok(task)
}
