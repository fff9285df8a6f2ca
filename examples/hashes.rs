//! Prints a hash for every tick of every built-in scene, in both number types and dimensions, for `.ci/hashes` to
//! compare.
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
    ($($library:ident)::+, $label:literal) => {{
        use $($library)::+::HashScene;
        for scene in HashScene::ALL {
            let is_long = scene.name == HashScene::TUMBLE.name;
            let ticks = if is_long { TICKS.parse().expect("CAROM_TICKS must be a whole number") } else { scene.ticks };
            scene.play(Simd::widest(), ticks, &mut |world, hash| {
                show(&format!("{} {} {} {hash:016x}\n", $label, scene.name, world.tick()));
            })?;
        }
    }};
}

macro_rules! show_stored {
    ($($library:ident)::+, $label:literal, $samples:literal) => {{
        use $($library)::+::{Player, World, WorldDef};
        // These were written on x86-64. The recording gives the world the level and the shapes that the snapshot names.
        let mut player = Player::new(include_bytes!(concat!("../tests/formats/", $samples, ".recording")))?;
        let mut world = World::new(&WorldDef::default())?;
        while let Some(played) = player.step(&mut world)? {
            show(&format!("{} recording {} {:016x}\n", $label, played.tick, played.hash));
        }
        world.restore_portable(include_bytes!(concat!("../tests/formats/", $samples, ".snapshot")))?;
        for _ in 0..120 {
            world.step()?;
            show(&format!("{} snapshot {} {:016x}\n", $label, world.tick(), world.state_hash()));
        }
    }};
}

fn main() -> carom::Result<()> {
    show_hashes!(carom, "f32");
    show_stored!(carom, "f32", "version-1-f32");
    #[cfg(feature = "fixed")]
    {
        show_hashes!(carom::fixed, "fixed");
        show_stored!(carom::fixed, "fixed", "version-1-fixed");
    }
    #[cfg(feature = "planar")]
    show_hashes!(carom::planar, "f32-2D");
    #[cfg(all(feature = "fixed", feature = "planar"))]
    show_hashes!(carom::fixed::planar, "fixed-2D");
    Ok(())
}
