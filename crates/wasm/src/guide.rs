use jiulianhuan_app::guide::{Guide, GuideCommand, GuideView};
use jiulianhuan_app::task::Task;
use jiulianhuan_app::task::list::{self, ListRow};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::session::session;
use crate::words::with_messages;

session!(GuideSession of Guide: GuideCommand => GuideView);

#[derive(Serialize, Tsify)]
pub struct ListRows(Vec<ListRow>);

#[wasm_bindgen(js_name = listRows)]
pub fn list_rows(task: Ts<Task>, skip: u32, take: u32) -> Thrown<Ts<ListRows>> {
    let task = task.to_rust()?;
    Ok(ListRows(with_messages(|messages| list::rows(&task, skip, take, messages))).into_ts()?)
}
