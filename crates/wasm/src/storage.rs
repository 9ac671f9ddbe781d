use jiulianhuan_app::store::{Change, Storage, Unreadable};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STORAGE: &str = r#"
export interface PageStorage {
    read(name: string): string | undefined;
    names(prefix: string): string[];
    /** Each text is that of the name beside it, and an empty one removes that save. */
    write(names: string[], texts: string[]): boolean;
    hold(group: string, unsaved: string | undefined, isTooLong: boolean): void;
    held(group: string): string | undefined;
    refused(): string[];
    setAside(name: string, isNewer: boolean): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PageStorage")]
    pub type PageStorage;
    #[wasm_bindgen(method, js_name = read)]
    fn page_read(this: &PageStorage, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = names)]
    fn page_names(this: &PageStorage, prefix: &str) -> Vec<String>;
    #[wasm_bindgen(method, js_name = write)]
    fn page_write(this: &PageStorage, names: Vec<String>, texts: Vec<String>) -> bool;
    #[wasm_bindgen(method, js_name = hold)]
    fn page_hold(this: &PageStorage, group: &str, unsaved: Option<&str>, is_too_long: bool);
    #[wasm_bindgen(method, js_name = held)]
    fn page_held(this: &PageStorage, group: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = refused)]
    fn page_refused(this: &PageStorage) -> Vec<String>;
    #[wasm_bindgen(method, js_name = setAside)]
    fn page_set_aside(this: &PageStorage, name: &str, is_newer: bool);
}

impl Storage for PageStorage {
    fn read(&self, name: &str) -> Option<String> {
        self.page_read(name)
    }

    fn names(&self, prefix: &str) -> Vec<String> {
        self.page_names(prefix)
    }

    fn write(&self, changes: &[Change]) -> bool {
        let names = changes.iter().map(|(name, _)| name.clone()).collect();
        let texts = changes.iter().map(|(_, text)| text.clone().unwrap_or_default()).collect();
        self.page_write(names, texts)
    }

    fn hold(&self, group: &str, unsaved: Option<&str>, is_too_long: bool) {
        self.page_hold(group, unsaved, is_too_long);
    }

    fn held(&self, group: &str) -> Option<String> {
        self.page_held(group)
    }

    fn refused(&self) -> Vec<String> {
        self.page_refused()
    }

    fn set_aside(&self, name: &str, why: Unreadable) {
        self.page_set_aside(name, why == Unreadable::Newer);
    }
}
