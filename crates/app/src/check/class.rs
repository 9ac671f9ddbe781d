//! Several files, such as a class hands in: a row for each.

use jiulianhuan::Route;
use jiulianhuan::notation::RingOne;

use super::Account;
use crate::{Messages, say};

/// The most files that are named for a task.
const NAMED: usize = 3;

impl Account<'_> {
    /// The first problem, in a line; or else where the list stops short.
    pub fn first_fault(&self) -> Option<String> {
        let Some(problem) = self.report.problems.first() else { return self.closing().pop() };
        let line = problem.place.line.to_string();
        Some(say!(self.messages, "note-line", line = line, text = self.problem(problem)))
    }
}

impl Messages {
    /// What stands in a row in the place of a verdict.
    pub fn no_verdict(&self, is_question: bool) -> String {
        say!(self, if is_question { "class-question" } else { "class-unread" })
    }

    /// Says so if the named files were judged for different tasks. The commonest comes first.
    pub fn disagreement(&self, files: &[(String, Route)], ring_one: RingOne) -> Option<String> {
        let mut tasks: Vec<(String, Vec<String>)> = Vec::new();
        for (name, route) in files {
            let task = self.task_title(route, ring_one);
            match tasks.iter_mut().find(|it| it.0 == task) {
                Some((_, names)) => names.push(name.clone()),
                None => tasks.push((task, vec![name.clone()])),
            }
        }
        tasks.sort_by_key(|(_, names)| std::cmp::Reverse(names.len()));
        let described = tasks.iter().map(|(task, names)| {
            let shown = self.first_few(names, NAMED);
            say!(self, "class-task", task = task.as_str(), count = names.len(), names = shown)
        });
        let described = described.collect::<Vec<_>>().join(&say!(self, "clause-separator"));
        (tasks.len() > 1).then(|| say!(self, "class-disagrees", tasks = described))
    }
}
