use jiulianhuan_app::backup;
use jiulianhuan_app::store::FileFault;
use wasm_bindgen::prelude::*;

use crate::storage::PageStorage;
use crate::words::with_messages;

#[wasm_bindgen(js_name = exportBackup)]
pub fn export_backup(storage: &PageStorage) -> String {
    backup::export(storage)
}

/// Why a file was not restored.
#[wasm_bindgen]
pub struct BackupFault(FileFault);

#[wasm_bindgen]
impl BackupFault {
    pub fn words(&self) -> String {
        with_messages(|messages| self.0.words("backup", messages))
    }
}

#[wasm_bindgen(js_name = restoreBackup)]
pub fn restore_backup(storage: &PageStorage, file: &str) -> Option<BackupFault> {
    backup::restore(storage, file).err().map(BackupFault)
}
