//! The browser's clocks.

use coilfire_shell::SystemClock;
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;

    type Date;
    #[wasm_bindgen(static_method_of = Date)]
    fn now() -> f64;
    #[wasm_bindgen(constructor)]
    fn new(milliseconds: f64) -> Date;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &Date) -> f64;
}

pub fn time(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

pub struct BrowserClock;

impl SystemClock for BrowserClock {
    fn unix_time(&self) -> u64 {
        time(Date::now()).as_secs()
    }

    fn utc_offset(&self, unix_time: u64) -> i64 {
        (Date::new(unix_time as f64 * 1000.0).minutes_behind_utc() * -60.0) as i64
    }

    fn elapsed(&self) -> Duration {
        time(performance_now())
    }
}
