//! Prints a hash for every tick of every built-in scene, in both number types, for `.ci/hashes` to compare.
//!
//! WebAssembly has no arguments, so the length of the long scene is set when this is compiled, by `CAROM_TICKS`.

use carom::Simd;

const TICKS: &str = match option_env!("CAROM_TICKS") {
    Some(ticks) => ticks,
    None => "200",
};

std::cfg_select! {
    all(target_family = "wasm", target_os = "unknown") => {
        #[link(wasm_import_module = "host")]
        unsafe extern "C" {
            fn print(text: *const u8, length: usize);
        }

        fn show(text: &str) {
            // SAFETY: the host only reads these bytes, and only during the call.
            unsafe { print(text.as_ptr(), text.len()) }
        }
    }
    _ => {
        fn show(text: &str) {
            print!("{text}");
        }
    }
}

macro_rules! show_hashes {
    ($($library:ident)::+) => {{
        use $($library)::+::{HashScene, math::NUMBER_TYPE};
        for scene in HashScene::ALL {
            let is_long = scene.name == HashScene::TUMBLE.name;
            let ticks = if is_long { TICKS.parse().expect("CAROM_TICKS must be a whole number") } else { scene.ticks };
            scene.play(Simd::widest(), ticks, &mut |world, hash| {
                show(&format!("{NUMBER_TYPE} {} {} {hash:016x}\n", scene.name, world.tick()));
            })?;
        }
    }};
}

fn main() -> carom::Result<()> {
    show_hashes!(carom);
    #[cfg(feature = "fixed")]
    show_hashes!(carom::fixed);
    Ok(())
}
